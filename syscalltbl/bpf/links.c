/* The attributes of BPF_LINK_CREATE, which end with a union that the attach type chooses from. */
#include <linux/limits.h>

#include "attributes.h"

#define ATTACH_TYPE_AT 8
#define FLAGS_AT 12
#define DETAILS_AT 16

/* Offsets count from the start of the attributes. */
#define DETAILS(...) STRUCT(PADDING(DETAILS_AT), __VA_ARGS__)

static const struct field *const head =
	FIELDS({ "prog_fd", &type_fd }, { "target_fd", &bpf_target },
	       { "attach_type", ENUM(bpf_attach_types) }, { "flags", FLAGS(bpf_attach_flags) });

static const struct type iterated_map = STRUCT({ "map_fd", &type_fd });
static const struct type iterated = STRUCT({ "map", &iterated_map });

static const struct type iterator = DETAILS({ "iter_info", ARRAY64(&iterated) },
					    { "iter_info_len", &type_uint, FIELD_COUNT });

static const struct type perf_event = DETAILS({ "bpf_cookie", &type_x64 });

static const struct type kprobes =
	DETAILS({ "flags", FLAGS(bpf_kprobe_flags) }, { "cnt", &type_uint, FIELD_COUNT },
		{ "syms", ARRAY64(STRING64(0)) }, { "addrs", ARRAY64(&type_x64) },
		{ "cookies", ARRAY64(&type_x64) });

static const struct type uprobes =
	DETAILS({ "path", STRING64(PATH_MAX - 1) }, { "offsets", ARRAY64(&type_x64) },
		{ "ref_ctr_offsets", ARRAY64(&type_x64) }, { "cookies", ARRAY64(&type_x64) },
		{ "cnt", &type_uint, FIELD_COUNT }, { "flags", FLAGS(bpf_uprobe_flags) },
		{ "pid", &type_pid }, LATER, { "path_fd", &type_fd });

static const struct type function = DETAILS({ "target_btf_id", &type_uint }, PADDING(4),
					    { "cookie", &type_x64 });

static const struct type functions = DETAILS({ "ids", ARRAY64(&type_uint) },
					     { "cookies", ARRAY64(&type_x64) },
					     { "cnt", &type_uint, FIELD_COUNT });

static const struct type netfilter = DETAILS({ "pf", &type_uint }, { "hooknum", &type_uint },
					     { "priority", &type_int },
					     { "flags", FLAGS(bpf_netfilter_flags) });

static const struct type position =
	STRUCT({ NULL, &type_uint, FIELD_KEY | AT(FLAGS_AT) },
	       { "relative_id", &type_uint, IF_ANY(K_BPF_F_ID) },
	       { "relative_fd", &type_fd, FIELD_OTHERWISE | AT(DETAILS_AT) }, PADDING(4),
	       { "expected_revision", &type_x64 });

/* A program that replaces a function of another program leaves its attach type at 0. */
static const struct type replaced = DETAILS({ "target_btf_id", &type_uint, FIELD_NONZERO });

struct link_kind {
	u32 attach_type;
	const char *member;
	const struct type *details;
};

static const struct link_kind kinds[] = {
	{ K_BPF_TRACE_ITER, NULL, &iterator },
	{ K_BPF_PERF_EVENT, "perf_event", &perf_event },
	{ K_BPF_TRACE_KPROBE_MULTI, "kprobe_multi", &kprobes },
	{ K_BPF_TRACE_UPROBE_MULTI, "uprobe_multi", &uprobes },
	{ K_BPF_TRACE_FENTRY, "tracing", &function },
	{ K_BPF_TRACE_FEXIT, "tracing", &function },
	{ K_BPF_TRACE_FSESSION, "tracing", &function },
	{ K_BPF_MODIFY_RETURN, "tracing", &function },
	{ K_BPF_LSM_MAC, "tracing", &function },
	{ K_BPF_TRACE_FENTRY_MULTI, "tracing_multi", &functions },
	{ K_BPF_TRACE_FEXIT_MULTI, "tracing_multi", &functions },
	{ K_BPF_TRACE_FSESSION_MULTI, "tracing_multi", &functions },
	{ K_BPF_NETFILTER, "netfilter", &netfilter },
	{ K_BPF_TCX_INGRESS, "tcx", &position },
	{ K_BPF_TCX_EGRESS, "tcx", &position },
	{ K_BPF_NETKIT_PRIMARY, "netkit", &position },
	{ K_BPF_NETKIT_PEER, "netkit", &position },
};

static struct link_kind kind_of(const struct attribute_view *view)
{
	u32 attach_type = load_unsigned(view->now + ATTACH_TYPE_AT, 4);

	for (size_t i = 0; i < ARRAY_SIZE(kinds); i++)
		if (kinds[i].attach_type == attach_type)
			return kinds[i];
	if (!name_of(&view->d, &bpf_cgroup_attach_types, attach_type))
		return (struct link_kind){ attach_type };
	if (load_unsigned(view->now + FLAGS_AT, 4) & (K_BPF_F_BEFORE | K_BPF_F_AFTER))
		return (struct link_kind){ attach_type, "cgroup", &position };
	return (struct link_kind){ attach_type, NULL, &replaced };
}

static void show_link(const struct decoder *d, const struct value *v)
{
	struct attribute_view view;
	struct link_kind kind;
	size_t known;

	if (!attribute_view_open(&view, d, v->number, v->count)) {
		show_address(d, v);
		return;
	}
	kind = kind_of(&view);
	begin_group(d, v->name, GROUP_STRUCT);
	begin_group(d, "link_create", GROUP_STRUCT);
	known = attribute_view_show(&view, head);
	if (kind.details && view.size > known) {
		if (kind.member)
			begin_group(d, kind.member, GROUP_STRUCT);
		known = attribute_view_show(&view, kind.details->fields);
		if (kind.member)
			end_group(d);
	}
	end_group(d);
	put_unknown_attributes(d, v, known);
	end_group(d);
}

/* clang-format off */
#define FOLLOWED(attach_type, details)							\
	{ "details", TYPE(show_nothing, .element = &(details), .copy = COPY_POINTEE,	\
			  .flags = TYPE_IN_PLACE), AT(0), IF_IS(~0U, K_##attach_type) }
/* clang-format on */

/* Never shown. It has the engine copy the fds, and what the details point to. */
static const struct type copied = STRUCT(
	{ "prog_fd", &type_fd }, { "target_fd", &type_fd }, { NULL, &type_uint, FIELD_KEY },
	{ "relative_fd", &type_fd, AT(DETAILS_AT) }, FOLLOWED(BPF_TRACE_ITER, iterator),
	FOLLOWED(BPF_TRACE_KPROBE_MULTI, kprobes), FOLLOWED(BPF_TRACE_UPROBE_MULTI, uprobes),
	FOLLOWED(BPF_TRACE_FENTRY_MULTI, functions), FOLLOWED(BPF_TRACE_FEXIT_MULTI, functions),
	FOLLOWED(BPF_TRACE_FSESSION_MULTI, functions));

const struct type bpf_new_link = { show_link, .element = &copied, .limit = GROWN_SIZE_MAX,
				   .copy = COPY_SIZED };
