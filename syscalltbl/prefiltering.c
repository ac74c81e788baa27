/* Which calls an engine can judge, or put off until their exit, without following their plans. */
#include "operations.h"

/* The model, the enrich stage or the engine itself learns from these, whether or not they show. */
#define ALWAYS_SENT                                                                     \
	(ACTION_BIT(ACT_FORK) | ACTION_BIT(ACT_EXEC) | ACTION_BIT(ACT_EXIT) |           \
	 ACTION_BIT(ACT_EXIT_GROUP) | ACTION_BIT(ACT_SIGRETURN) | ACTION_BIT(ACT_AIO) | \
	 ACTION_BIT(ACT_AIO_RESULTS) | ACTION_BIT(ACT_ANY_SOCKET))

/* These change what their entries show. */
#define CHANGE_NAMES                                                              \
	(ACTION_BIT(ACT_CHDIR) | ACTION_BIT(ACT_MOUNT) | ACTION_BIT(ACT_RENAME) | \
	 ACTION_BIT(ACT_DELETE) | ACTION_BIT(ACT_UNSHARE) | ACTION_BIT(ACT_CLOSE_RANGE))

static bool may_name_fds(const struct op *op)
{
	return op->kind == OP_FD || op->kind == OP_FDS || op->kind == OP_FD_SET ||
	       op->kind == OP_CONTROL || op->kind == OP_EACH;
}

static void add_fd(struct prefiltering *prefiltering, u8 source)
{
	if (prefiltering->flags & PREFILTER_HAS_FD)
		prefiltering->flags &= ~(PREFILTER_DEFERS | PREFILTER_NO_OTHER_FILE);
	prefiltering->flags |= PREFILTER_HAS_FD;
	prefiltering->fd = source;
}

static void add_entry_op(struct prefiltering *prefiltering, const struct op *op)
{
	if (op->kind == OP_FD && !(op->at.how & OPERAND_LOAD)) {
		add_fd(prefiltering, op->at.source);
		return;
	}
	if (op->kind == OP_STRING) {
		prefiltering->flags |= PREFILTER_READS_PATH;
		prefiltering->path = op->at.source;
	}
	if (op->kind == OP_STRING && op->flags & OP_RELATIVE)
		add_fd(prefiltering, SOURCE_NONE);
	if (may_name_fds(op))
		prefiltering->flags &= ~PREFILTER_NO_OTHER_FILE;
	if (op->at.source >= NR_ARGS)
		prefiltering->flags &= ~PREFILTER_DEFERS;
	else if (may_name_fds(op) || !(op->flags & OP_RETRY))
		prefiltering->null_args |= 1 << op->at.source;
}

void prefiltering_plan(struct plan *plan, const struct syscall *row)
{
	struct prefiltering *prefiltering = &plan->prefiltering;
	u64 action = ACTION_BIT(row->action);

	if (action & ALWAYS_SENT)
		return;
	*prefiltering = (struct prefiltering){
		PREFILTER_DROPS | PREFILTER_DEFERS | PREFILTER_NO_OTHER_FILE, SOURCE_NONE
	};
	for (u32 i = 0; i < plan->nr_entry; i++)
		add_entry_op(prefiltering, &plan->entry[i]);
	if (row->action == ACT_OPEN && prefiltering->flags & PREFILTER_READS_PATH &&
	    prefiltering->flags & PREFILTER_NO_OTHER_FILE && prefiltering->path <= 1)
		prefiltering->flags |= PREFILTER_OPENS;
	for (u32 i = 0; i < plan->nr_exit; i++)
		if (may_name_fds(&plan->exit[i]))
			prefiltering->flags &= ~PREFILTER_NO_OTHER_FILE;
	if (syscall_has_role(row, ROLE_PATH) || syscall_takes_messages(row))
		prefiltering->flags &= ~PREFILTER_NO_OTHER_FILE;
	if (action & CHANGE_NAMES && plan->nr_entry)
		prefiltering->flags &= ~PREFILTER_DEFERS;
	if (row->action == ACT_CLOSE && plan->nr_entry)
		prefiltering->flags |= PREFILTER_CLOSES;
}

/* An engine prefilters before it selects, so a plan allows only what all of its choices do. */
static void restrict_to(struct prefiltering *parent, const struct prefiltering *child)
{
	const u8 allowances = PREFILTER_DROPS | PREFILTER_DEFERS | PREFILTER_NO_OTHER_FILE |
			      PREFILTER_OPENS;

	parent->flags &= child->flags | ~allowances;
	parent->flags |= child->flags & PREFILTER_READS_PATH;
	parent->null_args |= child->null_args;
	if ((parent->flags ^ child->flags) & (PREFILTER_HAS_FD | PREFILTER_CLOSES) ||
	    parent->fd != child->fd)
		parent->flags &= ~allowances | PREFILTER_DROPS;
}

void prefiltering_settle(struct builder *b)
{
	const struct plan_choice *choices = (const struct plan_choice *)b->choices.data;

	for (int depth = 0; depth < PLAN_SELECT_DEPTH; depth++)
		for (size_t i = 0; i < b->choices.len / sizeof(*choices); i++)
			restrict_to(&builder_plan(b, choices[i].from)->prefiltering,
				    &builder_plan(b, choices[i].to)->prefiltering);
}
