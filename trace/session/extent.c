/* How much of the program's data a stream holds, and how much of that goes on. */
#include "pipeline.h"

static u32 shortcomings(const struct plan_request *request)
{
	return (request->unabbreviated ? 0 : CAPTURED_ABBREVIATED) |
	       (request->whole_reads ? 0 : CAPTURED_SHORT_READS) |
	       (request->whole_writes ? 0 : CAPTURED_SHORT_WRITES);
}

void extent_settle(struct pipeline *pipeline)
{
	const struct options *options = &pipeline->options;
	struct plan_request request = needs_of_memory(pipeline);
	bool is_live = options->mode == MODE_TRACE;
	bool trims = !is_live && pipeline->recorder && options->view.display.string_limit_given;
	struct sieve_options sieve = {
		.redacts = options->redact,
		.keeps_values = request.unabbreviated,
		.keeps_raw_stacks = pipeline->unwinder,
		.request = trims || options->redact ? &request : NULL,
	};

	if (is_live || trims) {
		pipeline->info.captured |= shortcomings(&request);
		pipeline->info.string_limit = MIN(pipeline->info.string_limit,
						  options->view.display.decode.string_limit);
	}
	if (options->redact)
		pipeline->info.captured |= CAPTURED_REDACTED;
	if (sieve.request || (is_live && pipeline->uses_execs))
		model_sift(pipeline->model, &sieve);
}

static void tell_lack(const struct messenger *messenger, bool is_lacking, const char *what,
		      const char *option)
{
	struct buffer message = { 0 }, cure = { 0 };

	buffer_printf(&message, "the recording %s", what);
	buffer_printf(&cure, "record again %s", option);
	if (is_lacking)
		messenger->say(buffer_string(&message), buffer_string(&cure));
	buffer_release(&message);
	buffer_release(&cure);
}

static void tell_missing_memory(const struct pipeline *pipeline, const struct stream_info *given,
				const struct messenger *messenger)
{
	const struct display_options *display = &pipeline->options.view.display;
	struct plan_request asked = needs_of_memory(pipeline);
	u32 lacking = given->captured & ~shortcomings(&asked);
	bool wants_longer = display->decode.string_limit > given->string_limit;
	struct buffer what = { 0 };

	if (given->captured & CAPTURED_REDACTED) {
		tell_lack(messenger,
			  wants_longer || asked.unabbreviated || asked.whole_reads ||
				  asked.whole_writes,
			  "was redacted, so it has no buffers, arguments or environments",
			  "without --redact");
		return;
	}
	buffer_printf(&what, "has only the first %u bytes of a string", given->string_limit);
	tell_lack(messenger, wants_longer, buffer_string(&what), "with that -s");
	tell_lack(messenger, lacking & CAPTURED_ABBREVIATED,
		  "has no values of environments, and only the start of a long array", "with -v");
	what.len = 0;
	buffer_printf(&what, "has only the first %u bytes of what was read or written",
		      given->string_limit);
	tell_lack(messenger,
		  lacking & (CAPTURED_SHORT_READS | CAPTURED_SHORT_WRITES) &&
			  given->string_limit < STRING_LIMIT_MAX,
		  buffer_string(&what), "with -e read=all -e write=all");
	buffer_release(&what);
}

void extent_tell(const struct pipeline *pipeline, const struct stream_info *given,
		 const struct messenger *messenger)
{
	const struct view_options *view = &pipeline->options.view;

	if (view->display.quiet == QUIET_ALL)
		return;
	if (pipeline->options.redact)
		messenger->say(
			"--redact left out buffers, arguments and environments. Paths, addresses, sizes, times and the names of threads and variables are kept",
			NULL);
	if (pipeline->options.mode != MODE_REPLAY)
		return;
	if (pipeline->recorder && view->display.string_limit_given &&
	    !(pipeline->info.captured & CAPTURED_REDACTED))
		messenger->say("-s shortens buffers, but the copy keeps whole command lines",
			       "add --redact to remove those");
	if (given->captured & CAPTURED_MEMORY)
		tell_missing_memory(pipeline, given, messenger);
	tell_lack(messenger, view->profile.stacks && !(given->captured & CAPTURED_STACKS),
		  "has no stacks", "with -k");
	tell_lack(messenger, view->profile.sched && !(given->captured & CAPTURED_SCHED),
		  "has no events of the scheduler", "with --sched");
	tell_lack(messenger, view->profile.sample_hz && !given->sample_hz, "has no samples",
		  "with --sample");
	tell_lack(messenger, view->display.explain && !(given->captured & CAPTURED_REASONS),
		  "has no reasons for failures", "with this version");
}
