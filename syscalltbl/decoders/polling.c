/* poll, select and epoll. */
#include "decoder.h"

#define POLLFD_SIZE 8
#define FD_SET_MAX 8192 /* Bytes, for 65,536 fds. */

static void show_pollfd(const struct decoder *d, const struct value *v)
{
	int fd = load_signed(v->bytes, 4);

	begin_group(d, v->name, GROUP_STRUCT);
	put_fd(d, "fd", fd);
	if (fd >= 0)
		put_flags(d, "events", &poll_events, load_unsigned(v->bytes + 4, 2));
	end_group(d);
}

static const struct type pollfd = { show_pollfd,
				    .fields = FIELDS({ "fd", &type_fd }, { "events", &type_u16 },
						     { "revents", &type_u16 }) };

/* Any of them may turn out ready, so all are copied. */
const struct type type_pollfds = { show_array, .element = &pollfd, .limit = PIECE_MAX,
				   .copy = COPY_ARRAY };

static bool put_timeout(const struct decoder *d, const struct value *result)
{
	if (!result->number)
		put_literal(d, NULL, "Timeout", 0);
	return !result->number;
}

static void finish_poll(const struct decoder *d, const struct value *v)
{
	struct span found = call_memory_from(d->call, AT_EXIT, d->call->args[0]);
	u64 count = MIN(found.len / POLLFD_SIZE, (u32)d->call->args[1]), shown = 0;
	const u8 *raw = (const u8 *)found.bytes;

	if (put_timeout(d, v) || !count || !d->verbose)
		return;
	begin_group(d, NULL, GROUP_ARRAY);
	for (u64 i = 0; i < count && shown < element_limit(d); i++, raw += POLLFD_SIZE) {
		u64 events = load_unsigned(raw + 6, 2);

		if (!events)
			continue;
		begin_group(d, NULL, GROUP_STRUCT);
		put_signed(d, "fd", load_signed(raw, 4));
		put_flags(d, "revents", &poll_events, events);
		end_group(d);
		shown++;
	}
	if (shown < v->number)
		put_more(d);
	end_group(d);
}

static void finish_ppoll(const struct decoder *d, const struct value *v)
{
	finish_poll(d, v);
	if (v->number)
		put_time_left(d, 2);
}

const struct type type_poll_result = { show_number, finish_poll };
const struct type type_ppoll_result = { show_number, finish_ppoll };

/* The first fd of a set from @fd on, or @count. */
static u64 next_fd(const u8 *set, u64 fd, u64 count)
{
	while (fd < count && !(set[fd / 8] >> fd % 8 & 1))
		fd++;
	return fd;
}

/* Sets *@copied to how many of select's fds the set has bits for. */
static const u8 *fetch_fd_set(const struct decoder *d, u64 addr, u64 *copied)
{
	struct span found = call_memory_from(d->call, d->when, addr);
	s32 count = (s32)d->call->args[0];

	*copied = count > 0 && addr && d->verbose ? MIN(found.len * 8, (u64)count) : 0;
	if (*copied < (u64)count && !call_memory_was_cut(d->call, addr + found.len))
		*copied = 0;
	return *copied ? (const u8 *)found.bytes : NULL;
}

static void put_fd_set(const struct decoder *d, const char *name, const u8 *set, u64 copied)
{
	begin_group(d, name, GROUP_SET);
	for (u64 fd = 0; (fd = next_fd(set, fd, copied)) < copied; fd++)
		put_fd(d, NULL, (int)fd);
	if (copied < (u32)d->call->args[0])
		put_more(d);
	end_group(d);
}

static void show_fd_set(const struct decoder *d, const struct value *v)
{
	u64 copied;
	const u8 *set = fetch_fd_set(d, v->number, &copied);

	if (set)
		put_fd_set(d, v->name, set, copied);
	else
		show_address(d, v);
}

const struct type type_fd_set = { show_fd_set, .limit = FD_SET_MAX, .copy = COPY_FD_SET };

static void finish_select(const struct decoder *d, const struct value *v)
{
	static const char *const labels[] = { "in", "out", "except" };

	if (put_timeout(d, v))
		return;
	for (size_t i = 0; i < ARRAY_SIZE(labels); i++) {
		u64 copied;
		const u8 *set = fetch_fd_set(d, d->call->args[1 + i], &copied);

		if (set && next_fd(set, 0, copied) < copied)
			put_fd_set(d, labels[i], set, copied);
	}
	put_time_left(d, 4);
}

const struct type type_select_result = { show_number, finish_select };

static void finish_recvmmsg(const struct decoder *d, const struct value *v)
{
	if (!put_timeout(d, v))
		put_time_left(d, 4);
}

const struct type type_recvmmsg_result = { show_number, finish_recvmmsg };

/* x86-64 packs it, to match i386. */
const struct type type_epoll_event = {
	show_struct,
	.size = { 12, 12, 16 },
	.fields = FIELDS({ "events", FLAGS(epoll_events) },
			 { "data", &type_x64, FIELD_PLACED, { 4, 4, 8 } }),
};
