/* --gmon DIR: for each library and executable, a directory with the files that gprof reads. */
#include <ctype.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/caller.h"
#include "gmon_format.h"
#include "libraries.h"
#include "view/options.h"
#include "../table/table.h"
#include "view/view.h"

#define HISTOGRAM_FILE "gmon.out"
#define SYMBOL_FILE "symbols"
#define DIRECTORY_NAME_MAX 200
#define RATE_MAX 100000U

struct sampled_library {
	struct library library;
	unsigned int word;
	u64 time;
	struct tally spots; /* By address. */
	struct tally functions; /* The names that the spots point to. */
};

struct gmon {
	const struct view_context *context;
	const char *path;
	int directory;
	struct tally libraries;
	struct tally names_taken;
	u64 time;
	u64 time_outside; /* In the kernel, or in other code that has no file. */
	struct loss loss;
	struct buffer key;
};

static int open_directory(struct gmon *gmon, struct error *err)
{
	if (mkdir(gmon->path, 0777) != 0 && errno != EEXIST)
		return fail(err, errno, "--gmon: cannot make the directory %s", gmon->path);
	gmon->directory = open(gmon->path, O_PATH | O_DIRECTORY | O_CLOEXEC);
	if (gmon->directory < 0 || faccessat(gmon->directory, ".", W_OK, AT_EACCESS) != 0)
		return fail(err, errno, "--gmon: cannot write to %s", gmon->path);
	return 0;
}

static int gmon_open(void *state, const struct view_context *context, struct error *err)
{
	struct gmon *gmon = state;

	gmon->context = context;
	gmon->path = context->options->profile.gmon;
	gmon->directory = -1;
	return AS_CALLER(open_directory(gmon, err));
}

static void gmon_profile(void *state, const struct thread *thread, const struct record *rec)
{
	const struct item *stack = item_find(rec, ITEM_FRAMES);
	struct gmon *gmon = state;
	struct sampled_library *library;
	struct hotspot *spot;
	struct frame place;

	if (rec->type != RECORD_SAMPLE)
		return;
	place = sample_place(rec);
	gmon->time += sample_time(rec);
	if (!stack || !span_starts_with(place.library, "/")) {
		gmon->time_outside += sample_time(rec);
		return;
	}
	library = library_get(&gmon->libraries, &place, sizeof(*library), &gmon->key);
	library->word = stack->key < NR_ABIS ? abis[stack->key].long_size : sizeof(u64);
	library->time += sample_time(rec);

	spot = tally_get(&library->spots, (struct span){ (char *)&place.address, sizeof(u64) },
			 sizeof(*spot));
	spot->address = place.address;
	spot->time += sample_time(rec);
	if (!spot->function.len) {
		struct span name = function_name(&place, &gmon->key);

		spot->function_start = place.address - place.offset;
		spot->function = tally_key(tally_get(&library->functions, name, 1));
	}
}

static void gmon_loss(void *state, const struct record_loss *loss)
{
	loss_add(&((struct gmon *)state)->loss, loss);
}

/* The file's name, made harmless, and numbered if another library has taken it. */
static const char *name_directory(struct gmon *gmon, const struct library *library)
{
	struct span file = path_base(span_of(&library->path));
	struct buffer *name = &gmon->key;
	size_t len;

	name->len = 0;
	for (size_t i = 0; i < MIN(file.len, (size_t)DIRECTORY_NAME_MAX); i++) {
		u8 c = file.bytes[i];
		bool plain = (isascii(c) && isalnum(c)) || (i && c && strchr(".-+", c));

		buffer_char(name, plain ? (char)c : '_');
	}
	if (!name->len)
		buffer_char(name, '_');
	len = name->len;
	for (unsigned int number = 2; tally_find(&gmon->names_taken, span_of(name)); number++) {
		name->len = len;
		buffer_printf(name, "-%u", number);
	}
	return tally_key(tally_get(&gmon->names_taken, span_of(name), 1)).bytes;
}

static int write_file(int directory, const char *name, const struct hotspots *hotspots,
		      void (*format)(struct buffer *out, const struct hotspots *hotspots))
{
	int fd = openat(directory, name, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC,
			0666);
	struct buffer contents = { 0 };
	int ret;

	if (fd < 0)
		return -errno;
	format(&contents, hotspots);
	ret = write_all(fd, contents.data, contents.len);
	if (close(fd) != 0 && !ret)
		ret = -errno;
	buffer_release(&contents);
	return ret;
}

static int write_files(int parent, const char *name, const struct hotspots *hotspots)
{
	int directory, ret;

	if (mkdirat(parent, name, 0777) != 0 && errno != EEXIST)
		return -errno;
	directory = openat(parent, name, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
	if (directory < 0)
		return -errno;
	ret = write_file(directory, HISTOGRAM_FILE, hotspots, gmon_histogram) ?:
		      write_file(directory, SYMBOL_FILE, hotspots, gmon_symbols);
	close(directory);
	return ret;
}

static int by_address(const void *left, const void *right)
{
	const struct hotspot *a = left, *b = right;

	return (a->address > b->address) - (a->address < b->address);
}

static int write_library(struct gmon *gmon, const struct sampled_library *library, const char *name)
{
	struct hotspot *spots = xresize(NULL, library->spots.count, sizeof(*spots)), *spot;
	struct hotspots hotspots = {
		.spots = spots,
		.word = library->word,
		.rate = MIN(MAX(gmon->context->info->sample_hz, 1), RATE_MAX),
	};
	int ret;

	tally_for_each(&library->spots, spot)
		spots[hotspots.count++] = *spot;
	qsort(spots, hotspots.count, sizeof(*spots), by_address);
	ret = AS_CALLER(write_files(gmon->directory, name, &hotspots));
	free(spots);
	return ret;
}

static void print_share(struct buffer *out, const struct gmon *gmon, u64 time)
{
	buffer_printf(out, "%6.2f%%  ", 100.0 * (double)time / (double)MAX(gmon->time, 1));
}

static void print_gprof_command(struct buffer *out, const struct gmon *gmon,
				const struct sampled_library *library, const char *name)
{
	struct buffer args = { 0 };

	buffer_printf(&args, "gprof%c-bp%c-S%c%s/%s/" SYMBOL_FILE "%c", 0, 0, 0, gmon->path, name,
		      0);
	list_add(&args, span_of(&library->library.path));
	buffer_printf(&args, "%s/%s/" HISTOGRAM_FILE "%c", gmon->path, name, 0);
	print_share(out, gmon, library->time);
	print_command(out, span_of(&args));
	buffer_char(out, '\n');
	buffer_release(&args);
}

static void print_remarks(struct buffer *out, const struct gmon *gmon)
{
	if (gmon->time_outside) {
		print_share(out, gmon, gmon->time_outside);
		buffer_text(out, "in the kernel, or in other code that has no file\n");
	}
	if (!gmon->time)
		buffer_text(out, "Note: " NO_SAMPLES "\n");
	else if (!gmon->names_taken.count && gmon->context->options->profile.library)
		buffer_text(out, "Note: " NO_SUCH_LIBRARY "\n");
	if (loss_any(&gmon->loss)) {
		buffer_text(out, "Warning: lost ");
		loss_describe(out, &gmon->loss);
		buffer_text(out, ", so these profiles are incomplete.\n");
	}
}

/* Any other view's output may be meant for a program, which the commands would confuse. */
static bool output_is_for_people(const struct view_options *options)
{
	return !options->format && !options->report.json;
}

static int gmon_report(void *state, u64 time, struct error *err)
{
	struct gmon *gmon = state;
	const struct view_context *context = gmon->context;
	const struct sampled_library *library;
	struct buffer text = { 0 };
	int ret = 0;

	tally_for_each(&gmon->libraries, library) {
		const char *name;

		if (!library_matches(&library->library, context->options->profile.library))
			continue;
		name = name_directory(gmon, &library->library);
		ret = write_library(gmon, library, name);
		if (ret) {
			fail(err, -ret, "--gmon: cannot write to %s/%s", gmon->path, name);
			break;
		}
		print_gprof_command(&text, gmon, library, name);
	}
	print_remarks(&text, gmon);
	if (!ret && output_is_for_people(context->options)) {
		buffer_span(output_buffer(context->out, 0), span_of(&text));
		output_appended(context->out);
		ret = output_flush(context->out, err);
	}
	buffer_release(&text);
	return ret;
}

static void release_library(void *value)
{
	struct sampled_library *library = value;

	library_release(&library->library);
	tally_release(&library->spots, NULL);
	tally_release(&library->functions, NULL);
}

static void gmon_release(void *state)
{
	struct gmon *gmon = state;

	if (gmon->context && gmon->directory >= 0)
		close(gmon->directory);
	tally_release(&gmon->libraries, release_library);
	tally_release(&gmon->names_taken, NULL);
	buffer_release(&gmon->key);
}

const struct view_ops gmon_view = {
	.name = "gmon",
	.summary = "a profile for gprof, for each library and executable",
	.actions =
		ACTION_BIT(ACT_EXEC), /* It uses no call, and tracing the rest would cost time. */
	.state_size = sizeof(struct gmon),
	.open = gmon_open,
	.loss = gmon_loss,
	.profile = gmon_profile,
	.report = gmon_report,
	.release = gmon_release,
};
