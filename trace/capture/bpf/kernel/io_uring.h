/* Reading the kernel's side of a ring: its SQEs, its fixed files and its provided buffers. */
#pragma once

#include "access.h"

#define SETUP_SQE128 (1U << 10)
#define SETUP_NO_SQARRAY (1U << 16)
#define SETUP_SQE_MIXED (1U << 19)
#define FIRST_WIDE_OPCODE 63 /* It and the next take two places in a queue of mixed sizes. */

#define SQE_FLAGS REQUEST_FIELD(1, 0)
#define SQE_OPTIONS REQUEST_FIELD(2, 1)
#define SQE_USER_DATA REQUEST_FIELD(32, 3)
#define SQE_GROUP REQUEST_FIELD(40, 1)

#define SPLICE_FROM_FIXED (1U << 31)
#define INDEX_ALLOC 0xffffffffU

#define CQE_BUFFER 0x01
#define CQE_MORE 0x02
#define CQE_BUFFER_MORE 0x10

#define BUFFERS_SEARCHED 256

INLINE u64 ring_of_request(u64 req)
{
	return READ(req, io_kiocb, ctx);
}

INLINE u64 owner_of_request(u64 req)
{
	if (HAS(io_kiocb, task))
		return READ(req, io_kiocb, task);
	return READ(READ(req, io_kiocb, tctx), io_uring_task, task);
}

/* No tracepoint gives the SQE of a request that is being submitted. It is the one last taken. */
GLOBAL int read_sqe(struct capture *c, u64 req)
{
	u64 ring = ring_of_request(req), flags = READ(ring, io_ring_ctx, flags), index, sqe;

	if (!c)
		return false;
	index = READ(ring, io_ring_ctx, cached_sq_head) - 1;
	c->request.position = index;
	if (flags & SETUP_SQE_MIXED && READ(req, io_kiocb, opcode) - FIRST_WIDE_OPCODE < 2)
		index--;
	index &= READ(ring, io_ring_ctx, sq_entries) - 1;
	if (!(flags & SETUP_NO_SQARRAY))
		index = (u32)(kernel_word(READ(ring, io_ring_ctx, sq_array) + index / 2 * 8, 0) >>
			      index % 2 * 32);
	sqe = READ(ring, io_ring_ctx, sq_sqes) + (index << (flags & SETUP_SQE128 ? 7 : 6));
	if (HAS_CAST) {
#pragma unroll
		for (u32 i = 0; i < REQUEST_WORDS; i++)
			c->sqe[i] = kernel_word(sqe, i);
	} else {
		bpf_probe_read_kernel(c->sqe, sizeof(c->sqe), (void *)sqe);
	}
	return request_field(c->sqe, SQE_USER_DATA) == READ(req, io_kiocb, cqe.user_data);
}

/* Whether it is linked to the request before it, or has a drain to wait for. */
INLINE bool waits_for_others(u64 req, u32 sqe_flags)
{
	return READ(ring_of_request(req), io_ring_ctx, submit_state.link.head) ||
	       (READ(req, io_kiocb, flags) ^ (sqe_flags & SUBMIT_ASYNC)) &
		       (SUBMIT_DRAINS | SUBMIT_ASYNC);
}

/* The struct file in a slot, or 0. The low bits of a slot are flags. */
INLINE u64 fixed_file(u64 ring, u64 slot)
{
	u64 word = 0;

	if (HAS(io_ring_ctx, nr_user_files)) {
		if (slot < READ(ring, io_ring_ctx, nr_user_files))
			word = kernel_word(READ(ring, io_ring_ctx, file_table.files) + 8 * slot, 0);
	} else if (slot < READ(ring, io_ring_ctx, file_table.data.nr)) {
		word = kernel_word(READ(ring, io_ring_ctx, file_table.data.nodes) + 8 * slot, 0);
		word = word ? READ(word, io_rsrc_node, file_ptr) : 0;
	}
	return word & ~7ULL;
}

/* Goes down one level of an xarray, which marks a pointer to one of its own nodes with a 2. */
INLINE u64 xarray_step(u64 entry, u64 index)
{
	if ((entry & 3) != 2)
		return entry;
	index >>= READ(entry - 2, xa_node, shift);
	return kernel_word(entry - 2 + OFFSET(xa_node, slots) + 8 * (index & 63), 0);
}

/* Three levels hold every group. */
INLINE u64 buffer_list(u64 ring, u64 group)
{
	u64 top = READ(ring, io_ring_ctx, io_bl_xa.xa_head);

	return xarray_step(xarray_step(xarray_step(top, group), group), group);
}

struct buffer_search {
	u64 entries;
	u64 address;
	u32 head, mask, id;
};

/* An entry is an address, and then a length and an id. */
static long buffer_step(u32 step, struct buffer_search *search)
{
	u64 entry = search->entries + 16ULL * ((search->head - 1 - step) & search->mask);

	if ((u16)(kernel_word(entry, 1) >> 32) != search->id)
		return step >= search->mask;
	search->address = kernel_word(entry, 0);
	return true;
}

/*
 * Sets the buffer of a request whose CQE has CQE_BUFFER, or 0. Newer kernels keep that of a recv
 * only in state that is gone by the last result. A ring of buffers still has it then.
 */
GLOBAL int find_chosen_buffer(struct capture *c, u64 req, u32 traits, u32 cqe_flags)
{
	struct buffer_search search = { .id = cqe_flags >> 16 };
	u64 state = READ(req, io_kiocb, async_data), list;

	if (!c)
		return 0;
	if (traits & REQUEST_READS)
		search.address = READ(req, io_rw, addr);
	else if (HAS(io_sr_msg, buf))
		search.address = READ(req, io_sr_msg, buf);
	if (!search.address && state && HAS(io_async_msghdr, msg.msg_iter.ubuf))
		search.address = READ(state, io_async_msghdr, msg.msg_iter.ubuf);
	if (!search.address && !(cqe_flags & CQE_BUFFER_MORE)) {
		list = buffer_list(c->request.ring, c->request.group);
		search.entries = READ(list, io_buffer_list, buf_ring);
		search.head = READ(list, io_buffer_list, head);
		search.mask = READ(list, io_buffer_list, mask);
		if (search.mask)
			bpf_loop(BUFFERS_SEARCHED, buffer_step, &search, 0);
	}
	c->interpreter.values[1] = search.address;
	return 0;
}
