/* --blocked: one look at /proc, with no engine. */
#include <unistd.h>

#include "blocked/blocked.h"
#include "session/session.h"

int session_blocked(const struct options *options, const struct messenger *messenger, int *status,
		    struct error *err)
{
	struct target target = { 0 };
	struct output *out = NULL;
	struct error late;
	int ret, closed;

	*status = 0;
	ret = output_open(&out, &options->output, STDOUT_FILENO, err);
	if (!ret)
		ret = target_find(&target, &options->target, NULL, 0, err);
	if (!ret)
		ret = output_begin(out, err);
	if (!ret)
		ret = blocked_report(&options->view, &target, out, err);
	closed = output_close(out, ret ? &late : err);
	target_release(&target);
	return ret ? ret : closed;
}
