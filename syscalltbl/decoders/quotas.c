/* Disk quotas, in the generic form and in that of XFS. */
#include <stdio.h>

#include "decoder.h"

#define QUOTA_SHIFT 8

static void describe_part(const struct decoder *d, char text[static 40], const struct names *names,
			  u32 value)
{
	if (name_of(d, names, value))
		snprintf(text, 40, "%s", name_of(d, names, value));
	else
		snprintf(text, 40, "%#x /* %s */", value, names->hint);
}

static void show_quota_command(const struct decoder *d, const struct value *v)
{
	u32 command = v->number >> QUOTA_SHIFT, kind = v->number & ((1 << QUOTA_SHIFT) - 1);
	char text[96], first[40], second[40];

	if (d->w->shows_numbers) {
		describe_part(d, first, &quota_commands, command);
		describe_part(d, second, &quota_types, kind);
		snprintf(text, sizeof(text), "QCMD(%s, %s)", first, second);
		put_word(d, v->name, text, v->number, BASE_DECIMAL);
		return;
	}
	begin_function(d, v->name, "QCMD");
	put_enum(d, NULL, &quota_commands, command);
	put_enum(d, NULL, &quota_types, kind);
	end_group(d);
}

const struct type type_quota_command = { show_quota_command, .size = BYTES(4) };

/* clang-format off */
#define LIMITS \
	{ "dqb_bhardlimit", &type_u64 }, { "dqb_bsoftlimit", &type_u64 }, { "dqb_curspace", &type_u64 }, \
	{ "dqb_ihardlimit", &type_u64 }, { "dqb_isoftlimit", &type_u64 }, { "dqb_curinodes", &type_u64 }, \
	{ "dqb_btime", &type_u64, FIELD_VERBOSE }, { "dqb_itime", &type_u64, FIELD_VERBOSE }, \
	{ "dqb_valid", FLAGS(quota_parts), FIELD_VERBOSE }

#define GRACE \
	{ "qs_btimelimit", &type_int, FIELD_VERBOSE }, { "qs_itimelimit", &type_int, FIELD_VERBOSE }, \
	{ "qs_rtbtimelimit", &type_int, FIELD_VERBOSE }, { "qs_bwarnlimit", &type_u16, FIELD_VERBOSE }, \
	{ "qs_iwarnlimit", &type_u16, FIELD_VERBOSE }
/* clang-format on */

const struct type type_quota = STRUCT(LIMITS);
const struct type type_next_quota = STRUCT(LIMITS, { "dqb_id", &type_uint });
const struct type type_quota_info = STRUCT({ "dqi_bgrace", &type_u64 }, { "dqi_igrace", &type_u64 },
					   { "dqi_flags", FLAGS(quota_info_flags) },
					   { "dqi_valid", FLAGS(quota_info_parts) });

static const struct type version = { show_number, .size = BYTES(1), .base = BASE_SIGNED };

const struct type type_xfs_quota = STRUCT(
	{ "d_version", &version }, { "d_flags", FLAGS_OF(1, xfs_quota_types) },
	{ "d_fieldmask", &type_x16 }, { "d_id", &type_uint }, { "d_blk_hardlimit", &type_u64 },
	{ "d_blk_softlimit", &type_u64 }, { "d_ino_hardlimit", &type_u64 },
	{ "d_ino_softlimit", &type_u64 }, { "d_bcount", &type_u64 }, { "d_icount", &type_u64 },
	{ "d_itimer", &type_int, FIELD_VERBOSE }, { "d_btimer", &type_int, FIELD_VERBOSE },
	{ "d_iwarns", &type_u16, FIELD_VERBOSE }, { "d_bwarns", &type_u16, FIELD_VERBOSE },
	PADDING(4), { "d_rtb_hardlimit", &type_u64, FIELD_VERBOSE },
	{ "d_rtb_softlimit", &type_u64, FIELD_VERBOSE }, { "d_rtbcount", &type_u64, FIELD_VERBOSE },
	{ "d_rtbtimer", &type_int, FIELD_VERBOSE }, { "d_rtbwarns", &type_u16, FIELD_VERBOSE },
	PADDING(10));

static const struct type quota_file = STRUCT({ "qfs_ino", &type_u64 }, { "qfs_nblks", &type_u64 },
					     { "qfs_nextents", &type_uint });
static const struct type quota_file2 = STRUCT({ "qfs_ino", &type_u64 }, { "qfs_nblks", &type_u64 },
					      { "qfs_nextents", &type_uint }, PADDING(4));

const struct type type_xfs_quota_state = STRUCT(
	{ "qs_version", &version }, { "qs_flags", FLAGS_OF(2, xfs_quota_states), FIELD_VERBOSE },
	PADDING(1), { "qs_uquota", &quota_file, FIELD_VERBOSE },
	{ "qs_gquota", &quota_file, FIELD_VERBOSE }, { "qs_incoredqs", &type_uint, FIELD_VERBOSE },
	GRACE);

const struct type type_xfs_quota_state2 = STRUCT(
	{ "qs_version", &version }, { "qs_flags", FLAGS_OF(2, xfs_quota_states), FIELD_VERBOSE },
	{ "qs_incoredqs", &type_uint, FIELD_VERBOSE }, { "qs_uquota", &quota_file2, FIELD_VERBOSE },
	{ "qs_gquota", &quota_file2, FIELD_VERBOSE }, { "qs_pquota", &quota_file2, FIELD_VERBOSE },
	GRACE, PADDING(64));
