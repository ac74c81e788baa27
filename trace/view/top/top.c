/* --top: feeds every tab's collector, and keeps the screen up to date. */
#include "model/model.h"
#include "view/options.h"
#include "screen.h"
#include "terminal.h"

#define FIRST_PERIOD_NS (300 * NS_PER_MS)
#define KEY_POLL_NS (20 * NS_PER_MS)

enum {
	BROWSE_POLL_MS = 100,
	BACKGROUND_ROWS_MAX = 5000, /* A larger table is measured only while it is shown. */
};

struct top {
	struct screen screen;
	struct view_options options; /* With the addresses of sockets, as under -yy. */
	struct view_context context;
	u64 calls;
	u64 next_measure, next_poll; /* By this machine's clock. */
	bool quit;
};

static int top_open(void *state, const struct view_context *context, struct error *err)
{
	static const struct {
		const char *title;
		const struct collector_ops *ops;
	} tabs[NR_TABS] = {
		[TAB_FILES] = { "Files", &files_collector },
		[TAB_SYSCALLS] = { "Syscalls", &summary_collector },
		[TAB_PROCESSES] = { "Processes", &procs_collector },
		[TAB_NETWORK] = { "Network", &net_collector },
		[TAB_WAITS] = { "Waits", &waits_collector },
		[TAB_BLOCKED] = { "Blocked", &in_progress_collector },
	};
	bool only_counts = context->options->report.top_only_counts;
	struct top *top = state;

	top->options = *context->options;
	top->options.display.decode_fds |= DECODE_SOCKET;
	top->context = *context;
	top->context.options = &top->options;
	top->screen.context = &top->context;
	top->screen.nr_tabs = only_counts ? 1 : NR_TABS;
	for (size_t i = 0; i < top->screen.nr_tabs; i++) {
		size_t kind = only_counts ? TAB_SYSCALLS : i;
		int ret = tab_open(&top->screen.tabs[i], tabs[kind].title, tabs[kind].ops,
				   &top->context, err);

		if (ret)
			return ret;
	}
	return terminal_open(err);
}

static void top_fact(void *state, const struct fact *fact)
{
	struct top *top = state;

	for (size_t i = 0; i < top->screen.nr_tabs; i++)
		collector_add_fact(top->screen.tabs[i].collector, fact);
}

static void top_call(void *state, const struct call *call)
{
	struct top *top = state;

	top->calls++;
	for (size_t i = 0; i < top->screen.nr_tabs; i++) {
		struct collector *collector = top->screen.tabs[i].collector;

		tab_limit_size(&top->screen.tabs[i], call->end);
		if (collector->ops->call)
			collector->ops->call(collector, call);
	}
}

static void top_counts(void *state, const struct record_counts *counts)
{
	struct top *top = state;
	struct collector *collector = screen_tab(&top->screen)->collector;

	top->calls += counts->calls;
	collector->ops->counts(collector, counts);
}

static void top_unshown(void *state, const struct call *call)
{
	struct top *top = state;

	for (size_t i = 0; i < top->screen.nr_tabs; i++) {
		struct collector *collector = top->screen.tabs[i].collector;

		if (collector->ops->unshown)
			collector->ops->unshown(collector, call);
	}
}

static void top_thread(void *state, const struct thread_event *event)
{
	struct top *top = state;

	for (size_t i = 0; i < top->screen.nr_tabs; i++) {
		struct collector *collector = top->screen.tabs[i].collector;

		if (collector->ops->thread)
			collector->ops->thread(collector, event);
	}
}

static void top_profile(void *state, const struct thread *thread, const struct record *rec)
{
	struct top *top = state;

	for (size_t i = 0; i < top->screen.nr_tabs; i++) {
		struct collector *collector = top->screen.tabs[i].collector;

		if (collector->ops->profile)
			collector->ops->profile(collector, thread, rec);
	}
}

static void top_loss(void *state, const struct record_loss *loss)
{
	struct top *top = state;

	loss_add(&top->screen.loss, loss);
}

static void measure(struct top *top, u64 now)
{
	struct screen *screen = &top->screen;
	u64 origin = screen->context->info->start_time;

	if (screen->ended || !screen->time) {
		screen->time = origin;
		screen->calls = 0;
	}
	now = MAX(now, screen->time);
	screen->calls_per_second = (u64)((double)(top->calls - screen->calls) * NS_PER_SEC /
					 (double)MAX(now - screen->time, NS_PER_MS));
	screen->time = now;
	screen->calls = top->calls;
	screen->threads = model_thread_count(screen->context->model);
	for (size_t i = 0; i < top->screen.nr_tabs; i++) {
		struct tab *tab = &screen->tabs[i];

		if (screen->ended || i == screen->current || i == TAB_BLOCKED || !tab->table ||
		    tab->table->nr_rows <= BACKGROUND_ROWS_MAX)
			tab_measure(tab, now, screen->ended);
	}
	if (screen->focus == FOCUS_DETAILS)
		screen_load_details(screen);
}

/* Returns whether any key came. */
static bool take_keys(struct top *top, int timeout_ms)
{
	bool any = false;

	for (int key; !top->quit && (key = terminal_key(any ? 0 : timeout_ms)) != NO_KEY;
	     any = true)
		top->quit = key == TERMINAL_GONE || !screen_press(&top->screen, key);
	return any;
}

static int top_flush(void *state, struct error *err)
{
	struct top *top = state;
	struct screen *screen = &top->screen;
	const struct view_context *context = screen->context;
	u64 now = clock_now();
	bool due = now >= top->next_measure, first = !top->next_measure;

	if (now < top->next_poll || top->quit)
		return top->quit ? VIEW_DONE : 0;
	top->next_poll = now + KEY_POLL_NS;
	if (due) {
		if (!screen->frozen)
			measure(top, model_time(context->model));
		top->next_measure = clock_now() + (first ? FIRST_PERIOD_NS :
						   context->options->report.interval ?:
										       NS_PER_SEC);
		/* A command that we started shares the terminal. */
		if (context->info->command_pid && !context->options->is_replay)
			terminal_reclaim();
	}
	if ((take_keys(top, 0) || due) && !top->quit)
		screen_draw(screen);
	return top->quit ? VIEW_DONE : 0;
}

/*
 * A recording's final figures stay up to be browsed. A live trace ends as it would without --top.
 */
static int top_report(void *state, u64 time, struct error *err)
{
	struct top *top = state;
	struct screen *screen = &top->screen;

	if (!top->quit) {
		screen->ended = true;
		screen->frozen = false;
		measure(top, time);
		screen_draw(screen);
		if (!screen->context->options->is_replay) {
			terminal_close_with_copy();
			return 0;
		}
	}
	while (!top->quit)
		if (take_keys(top, BROWSE_POLL_MS))
			screen_draw(screen);
	terminal_close();
	return 0;
}

static void top_release(void *state)
{
	struct top *top = state;

	terminal_close();
	for (size_t i = 0; i < top->screen.nr_tabs; i++)
		tab_release(&top->screen.tabs[i]);
	buffer_release(&top->screen.details);
}

const struct view_ops top_view = {
	.name = "top",
	.summary = "the live screen",
	.facts = FACT_FILE | FACT_SOCKET | FACT_RING | FACT_WAIT,
	.state_size = sizeof(struct top),
	.open = top_open,
	.fact = top_fact,
	.call = top_call,
	.unshown = top_unshown,
	.thread = top_thread,
	.loss = top_loss,
	.profile = top_profile,
	.flush = top_flush,
	.report = top_report,
	.release = top_release,
};

const struct view_ops top_counts_view = {
	.name = "top",
	.memory = MEMORY_NONE,
	.state_size = sizeof(struct top),
	.open = top_open,
	.call = top_call,
	.counts = top_counts,
	.loss = top_loss,
	.flush = top_flush,
	.report = top_report,
	.release = top_release,
};
