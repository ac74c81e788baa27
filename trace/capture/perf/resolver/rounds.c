/*
 * Holds records back, asks /proc for the names that they lack, and releases them with the answers.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "private.h"
#include "host/proc.h"

/* Each takes a few microseconds of the attach. The rest are looked up when they are used. */
#define MOST_PRIMED 4096

/* An fd in a held record. */
struct use {
	size_t offset;
	int fd;
	struct open_file *file;
	struct epoch epoch;
};

/* An answer that the stream has yet to confirm. */
struct lookup {
	struct open_file *file;
	u32 tid;
	int fd;
	size_t start; /* In the resolver's answers. */
	size_t len;
};

void slot_ask(struct resolver *resolver, struct slot *slot, const struct epoch *epoch)
{
	struct open_file *file = slot->file;

	file->wanted = *epoch;
	if (file->asked)
		return;
	file->asked = true;
	file->refs++;
	buffer_add(&resolver->asked, &file, sizeof(struct open_file *));
}

void slot_use(struct resolver *resolver, struct slot *slot, size_t offset)
{
	struct use use = { offset, slot->fd, slot->file, epoch_now(resolver) };

	if (likely(file_is_known(use.file, &use.epoch))) {
		file_annotate(use.file, &use.epoch, use.fd, &resolver->fresh.records, offset);
		return;
	}
	use.file->is_priming = false;
	use.file->refs++;
	buffer_add(&resolver->fresh.uses, &use, sizeof(use));
	slot_ask(resolver, slot, &use.epoch);
}

struct priming {
	struct fd_user *user;
	u64 time;
};

static bool outlives_exec(u32 tid, int fd)
{
	struct buffer text = { 0 };
	const char *flags;
	char name[32];
	bool outlives;

	snprintf(name, sizeof(name), "fdinfo/%d", fd);
	flags = proc_read(&text, (pid_t)tid, name) ? proc_field(text.data, "flags") : NULL;
	outlives = flags && !(strtoul(flags, NULL, 8) & O_CLOEXEC);
	buffer_release(&text);
	return outlives;
}

static void prime_fd(void *context, int fd)
{
	const struct priming *priming = context;
	struct resolver *resolver = priming->user->resolver;
	struct epoch epoch = epoch_now(resolver);
	struct slot *slot;

	if (slot_find(priming->user, fd) ||
	    (fd > STDERR_FILENO && ++resolver->nr_primed > MOST_PRIMED))
		return;
	slot = slot_add(priming->user, fd, NULL, priming->time);
	if (!slot)
		return;
	slot->outlives_exec = fd >= 0 && outlives_exec(priming->user->tid, fd);
	slot->file->is_priming = true;
	slot_ask(resolver, slot, &epoch);
}

void resolver_prime(struct fd_user *user, u64 time)
{
	struct priming priming = { user, time };
	struct table *table = user->in[SPACE_CWD].cache->table;

	table->has_our_root = table->trusted_after < time && proc_has_our_root((pid_t)user->tid);
	prime_fd(&priming, FD_CWD);
	proc_for_each_fd((pid_t)user->tid, prime_fd, &priming);
}

/* A thread whose entry in /proc shows the slot's table, or NULL. */
static struct fd_user *witness_of(const struct slot *slot)
{
	const struct member *member;

	LIST_FOREACH(member, &slot->cache->members, of_cache)
		if (!member->user->is_moving)
			return member->user;
	return NULL;
}

/* The oldest slot is tried: a parent's fd tends to outlast a child's copy. */
static void look_up(struct resolver *resolver, struct open_file *file)
{
	struct lookup lookup = { .file = file, .start = resolver->answers.len };
	const struct slot *slot;

	LIST_FOREACH(slot, &file->slots, of_file) {
		const struct fd_user *witness = witness_of(slot);

		if (witness) {
			lookup.tid = witness->tid;
			lookup.fd = slot->fd;
		}
	}
	file->is_primed = file->is_priming;
	file->is_priming = false;
	if (!lookup.tid)
		return;
	proc_describe_fd(&resolver->answers, lookup.tid, lookup.fd,
			 resolver->extras & ~(file->is_primed ? DESCRIBE_DETAILS : 0));
	lookup.len = resolver->answers.len - lookup.start;
	file->refs++;
	buffer_add(&resolver->lookups, &lookup, sizeof(lookup));
}

bool resolver_look_up(struct resolver *resolver)
{
	struct held emptied = resolver->sealed;
	struct open_file **file;

	resolver->sealed = resolver->fresh;
	resolver->fresh = emptied;
	resolver->round++;
	resolver->lookup_epoch = look_epoch_now(resolver);
	buffer_for_each(&resolver->asked, file) {
		(*file)->asked = false;
		if (!file_is_known(*file, &(*file)->wanted))
			look_up(resolver, *file);
		file_put(resolver, *file);
	}
	resolver->asked.len = 0;
	return paths_look_up(resolver) || resolver->lookups.len;
}

/* An answer counts if its thread and its slot have stood unchanged since before the look. */
static void confirm(struct resolver *resolver, const struct lookup *lookup,
		    const struct look_epoch *now)
{
	struct fd_user *witness = idmap_get(&resolver->users, lookup->tid);
	struct slot *slot = witness ? slot_find(witness, lookup->fd) : NULL;

	if (!slot || witness->disturbed == resolver->round || slot->round == resolver->round)
		return;
	if (slot_is_suspect(slot) || (!lookup->len && slot->state != SLOT_OPEN)) {
		member_clear_fd(witness, lookup->fd);
	} else if (lookup->len) {
		slot->state = SLOT_OPEN;
		file_learn(lookup->file,
			   (struct span){ resolver->answers.data + lookup->start, lookup->len },
			   &resolver->lookup_epoch, now);
	}
}

static void release_held(struct resolver *resolver, struct held *held, struct buffer *batch)
{
	size_t copied = 0, last_record = 0;
	const struct use *use;

	buffer_for_each(&held->uses, use) {
		if (use->file->items.len && use->offset >= copied) {
			size_t size =
				record_size((struct record *)(held->records.data + use->offset));

			buffer_add(batch, held->records.data + copied, use->offset + size - copied);
			copied = use->offset + size;
			last_record = batch->len - size;
		}
		file_annotate(use->file, &use->epoch, use->fd, batch, last_record);
		file_put(resolver, use->file);
	}
	if (copied < held->records.len)
		buffer_add(batch, held->records.data + copied, held->records.len - copied);
	held->records.len = held->uses.len = 0;
}

void resolver_release(struct resolver *resolver, struct buffer *batch)
{
	struct look_epoch now = look_epoch_now(resolver);
	const struct lookup *lookup;

	buffer_for_each(&resolver->lookups, lookup) {
		confirm(resolver, lookup, &now);
		file_put(resolver, lookup->file);
	}
	resolver->lookups.len = resolver->answers.len = 0;
	paths_confirm(resolver, &now);
	release_held(resolver, &resolver->sealed, batch);
}

struct buffer *resolver_stream(struct resolver *resolver)
{
	return &resolver->fresh.records;
}

struct resolver *resolver_create(u32 extras)
{
	struct resolver *resolver = xalloc(sizeof(*resolver));

	resolver->extras = extras;
	return resolver;
}

static void held_free(struct held *held)
{
	buffer_release(&held->records);
	buffer_release(&held->uses);
	buffer_release(&held->opens);
	buffer_release(&held->paths);
}

void resolver_free(struct resolver *resolver)
{
	struct buffer unread = { 0 };

	if (!resolver)
		return;
	/* With no user left, a last round looks at nothing, and lets go of every file. */
	resolver_look_up(resolver);
	resolver_release(resolver, &unread);
	buffer_release(&unread);

	held_free(&resolver->fresh);
	held_free(&resolver->sealed);
	buffer_release(&resolver->asked);
	buffer_release(&resolver->lookups);
	buffer_release(&resolver->answers);
	idmap_release(&resolver->users, NULL);
	pool_release(&resolver->files);
	pool_release(&resolver->slots);
	free(resolver);
}
