/* An exec fails as its program's interpreter or loader does, though the program itself is there. */
#include "host/program_file.h"
#include "inquiry.h"

static void add_context(struct inquiry *inquiry, const struct sighting *file, const char *needed,
			bool is_script)
{
	struct buffer inner = inquiry->text;
	bool is_missing = inquiry->kind == REASON_MISSING || inquiry->kind == REASON_DANGLING_LINK;

	inquiry->text = (struct buffer){ 0 };
	buffer_printf(&inquiry->text, "%s needs the %s %s", file->name,
		      is_script ? "interpreter" : "loader", needed);
	if (inquiry->kind == REASON_MISSING)
		buffer_text(&inquiry->text, ", which does not exist");
	else
		buffer_printf(&inquiry->text, ", and %s", buffer_string(&inner));
	if (is_missing && is_script && needed[strlen(needed) - 1] == '\r')
		buffer_text(&inquiry->text, ": its first line ends in CRLF");
	if (is_missing) {
		inquiry->kind = is_script ? REASON_NO_INTERPRETER : REASON_NO_LOADER;
		buffer_assign(&inquiry->path, span_of_text(needed));
	}
	buffer_release(&inner);
}

bool programs_explain(struct inquiry *inquiry, const struct sighting *file, int depth)
{
	char needed[PATH_MAX];
	bool is_script;

	if (depth == INTERPRETERS_MAX || !S_ISREG(file->st.stx_mode) ||
	    sighting_is_newer(inquiry, file))
		return false;
	if (!program_file_needs(file->fd, needed, &is_script) ||
	    !paths_explain_program(inquiry, needed, depth + 1))
		return false;
	add_context(inquiry, file, needed, is_script);
	return true;
}
