/*
 * The programs on io_uring's tracepoints. Like those on syscalls, they follow the plans.
 *
 * A submission is seen in the program's own thread or in its SQPOLL thread. A completion may be
 * seen anywhere, so memory and fds are read then only if they are those of the submitter.
 */
#pragma once

#include "calls.h"
#include "io_uring.h"
#include "requests.h"

/* Whose operations the running task works on, or 0. The kernel's threads count as their process. */
GLOBAL int submitter(void)
{
	u64 task = bpf_get_current_task();
	u32 state;

	if (READ(task, task_struct, flags) & PF_IO_WORKER) {
		task = READ(task, task_struct, group_leader);
		state = state_of_task(task);
		return state & STATE_TRACED || state == STATE_DEAD ? (int)tid_of(task) : 0;
	}
	if (!(state_of_task(task) & STATE_TRACED))
		return 0;
	return (int)(likely(!controls.pid_level) ? READ(task, task_struct, pid) : tid_of(task));
}

INLINE u32 check_of_request(const struct request *request)
{
	return request->flags & REQUEST_IS_HIDDEN ? CHECK_HIDDEN : 0;
}

INLINE void begin_interpreter(struct capture *c)
{
	struct interpreter *interpreter = &c->interpreter;

	__builtin_memcpy(interpreter->values, c->request.args, sizeof(c->request.args));
	interpreter->word = c->request.word;
	interpreter->plan = c->request.plan;
	interpreter->packed_len = 0;
	interpreter->late = interpreter->faulted = interpreter->is_early = false;
}

INLINE u64 *argument_at(struct request *request, u32 index)
{
	barrier_var(index);
	return &request->args[index < NR_ARGS ? index : 0];
}

INLINE bool make_fixed(u64 *argument, u64 slot)
{
	*argument = slot < FD_FIXED ? FD_FIXED + slot : slot;
	return slot < FD_FIXED;
}

/* Returns whether any argument or the result is a slot of the ring's files. */
INLINE bool mark_fixed_files(struct request *request, const struct request_layout *layout,
			     u32 sqe_flags)
{
	u64 *file = argument_at(request, layout->file - 1), last = request->args[NR_ARGS - 1];
	bool has_fixed = layout->traits & REQUEST_OPENS && last;

	if (layout->file && sqe_flags & SUBMIT_FIXED_FILE)
		has_fixed |= make_fixed(file, *file);
	if (layout->traits & REQUEST_SPLICES && last & SPLICE_FROM_FIXED)
		has_fixed |= make_fixed(request->args, request->args[0]);
	if (layout->traits & REQUEST_CLOSES && last)
		has_fixed |= make_fixed(request->args, last - 1);
	return has_fixed;
}

/* Fills @c->request from @c->sqe, and selects its plan. Returns the flags for its record. */
GLOBAL int load_request(struct capture *c, u64 req, u32 abi)
{
	const struct plan *plan = c ? plan_at(plan_index_of_operation(abi, (u8)c->sqe[0])) : NULL;
	const struct request_layout *layout;
	struct request *request;
	u32 flags;

	if (!c || !plan)
		return 0;
	request = &c->request;
	layout = &plan->request;
	flags = request_field(c->sqe, SQE_FLAGS);
#pragma unroll
	for (u32 i = 0; i < NR_ARGS; i++)
		request->args[i] = request_field(c->sqe, layout->args[i]);
	flags |= mark_fixed_files(request, layout, flags) ? SUBMIT_HAS_FIXED : 0;
	request->ring = ring_of_request(req);
	request->owner = bpf_get_current_task();
	request->file = 0;
	request->user_data = request_field(c->sqe, SQE_USER_DATA);
	request->plan = plan_index_of_operation(abi, (u8)c->sqe[0]);
	request->group = request_field(c->sqe, SQE_GROUP);
	request->word = abi == ABI_I386 ? 4 : 8;
	request->flags = (plan->flags & PLAN_WANTED ? REQUEST_IS_WANTED : 0) |
			 (plan->flags & PLAN_HIDDEN ? REQUEST_IS_HIDDEN : 0) |
			 (flags & SUBMIT_CHOOSES_BUFFER ? REQUEST_CHOOSES_BUFFER : 0);
	if (request_field(c->sqe, layout->repeats_field) & layout->repeats_mask)
		request->flags |= REQUEST_REPEATS;
	if (request_field(c->sqe, SQE_OPTIONS) & layout->scatters_mask)
		request->flags |= REQUEST_SHOWS_NO_DATA;
	begin_interpreter(c);
	if (plan->flags & PLAN_SELECTS)
		interpreter_select(c);
	request->plan = c->interpreter.plan;
	c->interpreter.is_early = waits_for_others(req, flags) ||
				  request->flags & REQUEST_SHOWS_NO_DATA;
	return (int)flags;
}

INLINE void capture_held_file(struct capture *c, struct draft *d, s32 fd, u64 file)
{
	c->held_file = file;
	if (file)
		capture_fd(c, d, fd);
	c->held_file = 0;
}

/* Plans know only fds. This names the fixed files too, and notes which file the request is for. */
GLOBAL int capture_files(struct capture *c, struct draft *d, u32 file_argument, u32 flags)
{
	u64 file = 0;
	s32 fd;

	if (!c || !d)
		return 0;
	fd = (s32)c->request.args[0];
	if (flags & SUBMIT_HAS_FIXED && file_argument != 1 && fd >= FD_FIXED)
		capture_held_file(c, d, fd, fixed_file(c->request.ring, fd - FD_FIXED));
	if (!file_argument)
		return 0;
	fd = (s32)*argument_at(&c->request, file_argument - 1);
	if (flags & SUBMIT_FIXED_FILE && fd >= FD_FIXED) {
		file = fixed_file(c->request.ring, fd - FD_FIXED);
		capture_held_file(c, d, fd, file);
	} else if (fd >= 0) {
		path_of_fd(bpf_get_current_task(), fd, &file);
	}
	c->request.file = file;
	return 0;
}

INLINE bool is_kernels_thread(const struct task_struct *task)
{
	return task->flags & PF_IO_WORKER;
}

INLINE void capture_submission(struct capture *c, struct draft *d, const struct plan *plan,
			       u32 flags)
{
	const struct task_struct *task = bpf_get_current_task_btf();

	if (!c->interpreter.is_early)
		capture_files(c, d, plan->request.file, flags);
	run_ops_from(c, d, plan->entry, 0, plan->nr_entry, 0);
	/* By the completion, the program may have put another path in the same memory. */
	if (!c->interpreter.is_early)
		run_paths(c, d, plan, 0, 0);
	if (c->interpreter.is_early || c->interpreter.faulted)
		c->request.flags |= REQUEST_OWES_PAYLOAD;
	if (settings.stacks && plan->flags & PLAN_STACK && !is_kernels_thread(task))
		copy_stack(c, d, registers_of(task), call_abi(task));
}

INLINE bool send_submit(struct cpu_ring *ring, u32 id, u32 flags, u32 abi, bool is_refused)
{
	const struct task_struct *task = bpf_get_current_task_btf();
	struct capture *c = &ring->capture;
	struct draft *d = draft_begin(ring, sizeof(struct record_submit), RECORD_SUBMIT,
				      c->request.tid);
	struct record_submit *submit = (struct record_submit *)d;
	const struct plan *plan;

	if (!d)
		return false;
	submit->entry.head.flags = entry_flags_of_abi(abi);
	submit->entry.nr = call_number(task, (u8)c->sqe[0]);
	submit->entry.uid = uid_of_current(task);
	submit->entry.ip = is_kernels_thread(task) ? 0 : saved_ip(registers_of(task));
	__builtin_memcpy(submit->entry.args, c->request.args, sizeof(c->request.args));
	submit->id = id;
	submit->user_data = c->request.user_data;
	submit->flags = flags;
	submit->options = request_field(c->sqe, SQE_OPTIONS);
	if (!is_refused && (plan = plan_at(c->request.plan)))
		capture_submission(c, d, plan, flags);
	return draft_commit(ring, d);
}

/* Keeps @c->request for its completion. Without an @id, it has no place. */
GLOBAL int keep_request(struct capture *c, u64 req, u32 id)
{
	struct request *kept = request_at(id);

	if (!c || !kept)
		return 0;
	*kept = c->request;
	if (c->request.flags & REQUEST_REPEATS)
		alias_add(c->request.ring, c->request.user_data, req);
	return 0;
}

/* The kernel uses a request's memory again only after its end, which went unseen if we have it. */
INLINE bool forget_earlier(u64 req, bool is_refused)
{
	u32 id = request_find(req);
	const struct request *earlier = request_at(id);

	if (likely(!earlier))
		return true;
	/* Old kernels may refuse a request that they have just announced. */
	if (is_refused && earlier->ring == ring_of_request(req) &&
	    earlier->position == (u32)READ(earlier->ring, io_ring_ctx, cached_sq_head) - 1)
		return false;
	if (earlier->flags & REQUEST_REPEATS)
		alias_drop(earlier->ring, earlier->user_data);
	request_free(id);
	return true;
}

INLINE void take_request(struct cpu_ring *ring, u64 req, u32 tid, bool is_refused)
{
	const struct task_struct *task = bpf_get_current_task_btf();
	u32 abi = is_kernels_thread(task) ? code_abi(registers_of(task)) : call_abi(task);
	struct request *request = &ring->capture.request;
	u32 flags, id;

	if (!read_sqe(&ring->capture, req)) {
		count_lost_call(ring, WAS_UNMATCHED, 0);
		return;
	}
	request->tid = tid;
	flags = load_request(&ring->capture, req, abi);
	if (!(request->flags & (REQUEST_IS_WANTED | REQUEST_REPEATS)))
		return;
	id = request_add(req | (flags & SUBMIT_SKIPS_SUCCESS ? KEY_MAY_GO : 0));
	if (request->flags & REQUEST_IS_WANTED && !*(volatile bool *)&controls.paused) {
		if (id && send_submit(ring, id, flags, abi, is_refused))
			request->flags |= REQUEST_WAS_SENT;
		else
			count_lost_call(ring, LACKED_ROOM, check_of_request(request));
	}
	keep_request(&ring->capture, req, id);
}

INLINE void handle_submit(u64 req, bool is_refused)
{
	u32 tid = submitter();
	struct cpu_ring *ring = tid ? ring_of_cpu() : NULL;

	if (!ring || !forget_earlier(req, is_refused))
		return;
	if (ring_acquire(ring, WRITER_SUBMIT)) {
		take_request(ring, req, tid, is_refused);
		ring_release(ring, WRITER_SUBMIT);
	} else {
		count_lost_call(ring, WAS_PREEMPTED, 0);
	}
}

INLINE bool runs_as(u64 owner)
{
	u64 task = bpf_get_current_task(), memory = READ(task, task_struct, mm);

	return memory && memory == READ(owner, task_struct, mm) &&
	       READ(task, task_struct, files) == READ(owner, task_struct, files);
}

/* Names the request's file if it is not the one that was named before, and a new fixed file. */
GLOBAL int capture_final_files(struct capture *c, struct draft *d, u64 req, u32 file_argument)
{
	u64 file = file_argument ? READ(req, io_kiocb, file) : 0, result;

	if (!c || !d)
		return 0;
	c->interpreter.late = true;
	if (file != c->request.file)
		capture_held_file(c, d, (s32)*argument_at(&c->request, file_argument - 1), file);
	c->interpreter.late = false;
	result = c->interpreter.values[SOURCE_RESULT];
	if (c->interpreter.values[NR_ARGS - 1] == FD_FIXED && result - FD_FIXED < FD_FIXED)
		capture_held_file(c, d, (s32)result,
				  fixed_file(c->request.ring, result - FD_FIXED));
	return 0;
}

INLINE void capture_completion(struct capture *c, struct draft *d, const struct plan *plan, u64 req)
{
	struct record_complete *complete = (struct record_complete *)d;
	u32 traits = plan->request.traits & (REQUEST_READS | REQUEST_RECEIVES);

	capture_final_files(c, d, req, plan->request.file);
	if (!runs_as(c->request.owner) || c->request.flags & REQUEST_SHOWS_NO_DATA)
		return;
	if (c->request.flags & REQUEST_CHOOSES_BUFFER) {
		if (!traits || !(complete->flags & CQE_BUFFER))
			return;
		find_chosen_buffer(c, req, traits, complete->flags);
		complete->buffer = c->interpreter.values[1];
	}
	run_ops_from(c, d, plan->exit, 0, plan->nr_exit, interpreter_needs(complete->exit.result));
	c->interpreter.late = true;
	if (c->request.flags & REQUEST_OWES_PAYLOAD)
		run_ops_from(c, d, plan->entry, 0, plan->nr_entry, OP_PAYLOAD);
}

/* A file that is opened into a slot has that slot for its result, whoever chose it. */
INLINE s64 load_result(struct capture *c, const struct plan *plan, s32 result)
{
	u64 *index = &c->interpreter.values[NR_ARGS - 1];

	begin_interpreter(c);
	if (plan->request.traits & REQUEST_OPENS && *index && result >= 0) {
		result = FD_FIXED + (*index == INDEX_ALLOC ? result : (s32)*index - 1);
		*index = FD_FIXED;
	} else if (*index == FD_FIXED) {
		*index = 0;
	}
	interpreter_set_result(c, result);
	return result;
}

struct cqe {
	u64 ring, user_data;
	s32 result;
	u32 flags;
};

enum ending { ENDS, GOES_ON, OVERFLOWS };

/* What overflows is taken without its memory, which saves the verifier a third large program. */
INLINE bool send_complete(struct cpu_ring *ring, const struct cqe *cqe, u64 req, u32 id,
			  enum ending ending)
{
	struct capture *c = &ring->capture;
	struct draft *d = draft_begin(ring, sizeof(struct record_complete), RECORD_COMPLETE,
				      c->request.tid);
	struct record_complete *complete = (struct record_complete *)d;
	const struct plan *plan = plan_at(c->request.plan);

	if (!d || !plan)
		return false;
	complete->exit.head.flags = ending == GOES_ON ? EXIT_GOES_ON : 0;
	complete->exit.result = load_result(c, plan, cqe->result);
	complete->id = id;
	complete->buffer = complete->reserved = 0;
	complete->flags = cqe->flags;
	if (ending != OVERFLOWS)
		capture_completion(c, d, plan, req);
	return draft_commit(ring, d);
}

INLINE void count_lost_completion(struct cpu_ring *ring, enum shortage why,
				  const struct request *request, enum ending ending)
{
	if (ending == GOES_ON)
		count_lost_call(ring, why, check_of_request(request));
	else if (request->flags & REQUEST_WAS_SENT)
		count_lost_result(ring, why, check_of_request(request));
}

INLINE void pass_on_result(const struct cqe *cqe, u64 req, u32 id, enum ending ending)
{
	const struct request *request = request_at(id);
	struct cpu_ring *ring = ring_of_cpu();

	if (!ring || !request || !(request->flags & REQUEST_IS_WANTED) ||
	    *(volatile bool *)&controls.paused)
		return;
	if (!(request->flags & REQUEST_WAS_SENT)) {
		count_lost_completion(ring, WAS_UNMATCHED, request, ending);
	} else if (ring_acquire(ring, WRITER_COMPLETE)) {
		ring->capture.request = *request;
		if (!send_complete(ring, cqe, req, id, ending))
			count_lost_completion(ring, LACKED_ROOM, &ring->capture.request, ending);
		ring_release(ring, WRITER_COMPLETE);
	} else {
		count_lost_completion(ring, WAS_PREEMPTED, request, ending);
	}
}

/* Returns the id of what we have kept of @req, or 0. */
GLOBAL int find_request(u64 req, u64 ring, u64 user_data)
{
	u32 id = req ? request_find_alike(req, ring, user_data) : 0;
	const struct request *request = request_at(id);

	return request && request->owner == owner_of_request(req) ? (int)id : 0;
}

GLOBAL int end_request(u32 id)
{
	const struct request *request = request_at(id);

	if (request && request->flags & REQUEST_REPEATS)
		alias_drop(request->ring, request->user_data);
	request_free(id);
	return 0;
}

GLOBAL int count_unmatched(void)
{
	struct cpu_ring *ring = ring_of_cpu();

	if (ring && !controls.paused && submitter())
		count_lost_call(ring, WAS_UNMATCHED, 0);
	return 0;
}

/* Without @req, it is one of many results, or else a message that belongs to no request. */
INLINE void handle_complete(const struct cqe *cqe, u64 req)
{
	enum ending ending = req ? ENDS : GOES_ON;
	u32 id;

	if (!req && !(cqe->flags & CQE_MORE))
		return;
	req = req ?: alias_follow(cqe->ring, cqe->user_data);
	id = find_request(req, cqe->ring, cqe->user_data);
	if (id)
		pass_on_result(cqe, req, id, ending);
	if (id && ending == ENDS)
		end_request(id);
	else if (!id && ending == GOES_ON)
		count_unmatched();
}

#define BATCH_SEARCHED 4096

struct batch_search {
	u64 node;
	const struct cqe *cqe;
};

INLINE u64 request_of_node(u64 node)
{
	return node - OFFSET(io_kiocb, comp_list);
}

/* We have let go of the requests before the one that overflows, unless they have no result. */
static long batch_step(u32 step, struct batch_search *search)
{
	u64 req = request_of_node(search->node);

	if (!search->node || (READ(req, io_kiocb, cqe.user_data) == search->cqe->user_data &&
			      !(READ(req, io_kiocb, flags) & SUBMIT_SKIPS_SUCCESS) &&
			      find_request(req, search->cqe->ring, search->cqe->user_data)))
		return true;
	search->node = READ(req, io_kiocb, comp_list.next);
	return false;
}

/*
 * A result that finds the program's queue full comes with no request. That is in the ring's batch.
 */
INLINE void handle_overflow(const struct cqe *cqe)
{
	struct batch_search search = { READ(cqe->ring, io_ring_ctx, submit_state.compl_reqs.first),
				       cqe };
	u64 req;
	u32 id;

	bpf_loop(BATCH_SEARCHED, batch_step, &search, 0);
	req = search.node ? request_of_node(search.node) : alias_follow(cqe->ring, cqe->user_data);
	id = find_request(req, cqe->ring, cqe->user_data);
	if (id) {
		pass_on_result(cqe, req, id, OVERFLOWS);
		end_request(id);
	}
}

SEC("raw_tp/io_uring_submit_req")
int on_submit(const u64 *arguments)
{
	preemption_off();
	handle_submit(arguments[0], false);
	preemption_on();
	return 0;
}

/* A request that fails before it is announced has its completion all the same. */
SEC("raw_tp/io_uring_req_failed")
int on_refusal(const u64 *arguments)
{
	preemption_off();
	handle_submit(arguments[1], true);
	preemption_on();
	return 0;
}

/* Before Linux 6.13, the tracepoint had the parts of the CQE for its arguments. */
typedef void (*btf_trace_io_uring_complete___parts)(void *, void *, void *, u64, int, unsigned int,
						    u64, u64);

SEC("raw_tp/io_uring_complete")
int on_complete(const u64 *arguments)
{
	struct cqe cqe = { arguments[0], arguments[2] };
	u64 rest;

	if (bpf_core_type_exists(btf_trace_io_uring_complete___parts)) {
		cqe.result = (s32)arguments[3];
		cqe.flags = arguments[4];
	} else {
		rest = kernel_word(cqe.user_data, 1);
		cqe = (struct cqe){ cqe.ring, kernel_word(cqe.user_data, 0), (s32)rest,
				    rest >> 32 };
	}
	preemption_off();
	handle_complete(&cqe, arguments[1]);
	preemption_on();
	return 0;
}

SEC("raw_tp/io_uring_cqe_overflow")
int on_overflow(const u64 *arguments)
{
	struct cqe cqe = { arguments[0], arguments[1], (s32)arguments[2], arguments[3] };

	preemption_off();
	handle_overflow(&cqe);
	preemption_on();
	return 0;
}

/* The first two again, for the perf events. This is how both of their records start. */
struct ring_event {
	u64 common, ring, req, user_data;
	s32 result;
	u32 flags;
};

SEC("tracepoint/io_uring/io_uring_submit_req")
int on_submit_event(const struct ring_event *event)
{
	handle_submit(event->req, false);
	return PASS_EVENT_ON;
}

SEC("tracepoint/io_uring/io_uring_complete")
int on_complete_event(const struct ring_event *event)
{
	struct cqe cqe = { event->ring, event->user_data, event->result, event->flags };

	handle_complete(&cqe, event->req);
	return PASS_EVENT_ON;
}
