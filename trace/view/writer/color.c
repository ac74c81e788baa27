/* The colours of text: strace's, and its variable that changes them. */
#include <stdio.h>
#include <stdlib.h>

#include "text.h"

#define CODES_MAX 24

static const struct {
	const char *key;
	const char *codes;
} defaults[NR_COLORS] = {
	[COLOR_PUNCTUATION] = { "punct=", "0" }, [COLOR_SYSCALL] = { "syscall=", "33" },
	[COLOR_NAME] = { "argname=", "39" },	 [COLOR_VALUE] = { "argval=", "35" },
	[COLOR_FUNCTION] = { "call=", "33" },	 [COLOR_CONSTANT] = { "const=", "34" },
	[COLOR_COMMENT] = { "comment=", "36" },	 [COLOR_RESULT] = { "retval=", "32" },
	[COLOR_ERROR] = { "error=", "31" },
};

static bool color_is_wanted(enum color_mode mode, bool terminal)
{
	const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM");

	if (mode != COLOR_AUTO)
		return mode == COLOR_ALWAYS;
	return terminal && !(no_color && *no_color) && term && *term && strcmp(term, "dumb") != 0;
}

/* The last well-formed value for @color in @scheme, "key=1;33:key=35", or else the default. */
static struct span codes_of(enum color color, const char *scheme)
{
	struct span codes = { defaults[color].codes, strlen(defaults[color].codes) };
	size_t key_len = strlen(defaults[color].key);

	while (scheme && *scheme) {
		size_t len = strcspn(scheme, ":");

		if (!strncmp(scheme, defaults[color].key, key_len) && len > key_len &&
		    len - key_len <= CODES_MAX &&
		    strspn(scheme + key_len, "0123456789;") == len - key_len)
			codes = (struct span){ scheme + key_len, len - key_len };
		scheme += len + (scheme[len] == ':');
	}
	return codes;
}

const struct palette *palette_choose(struct palette *palette, enum color_mode mode, bool terminal)
{
	if (!color_is_wanted(mode, terminal))
		return NULL;
	for (enum color color = 0; color < NR_COLORS; color++) {
		struct span codes = codes_of(color, getenv("STRACE_COLORS"));

		snprintf(palette->sequences[color], sizeof(palette->sequences[color]), "\033[%.*sm",
			 (int)codes.len, codes.bytes);
	}
	return palette;
}

void text_switch_color(struct text_writer *text, enum color color)
{
	const char *sequence = text->palette->sequences[color];

	buffer_text(text->out, sequence);
	text->unseen += strlen(sequence);
}
