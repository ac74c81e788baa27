#include <ctype.h>
#include <string.h>

#include "base/suggest.h"

enum { WORD_MAX = 64 };

static bool same_letter(char a, char b)
{
	return tolower((u8)a) == tolower((u8)b);
}

/* Edits that turn @a into @b, where swapping two neighbours is one. */
static size_t edit_distance(const char *a, size_t a_len, const char *b, size_t b_len)
{
	u8 cost[WORD_MAX + 1][WORD_MAX + 1];

	for (size_t i = 0; i <= a_len; i++) {
		for (size_t j = 0; j <= b_len; j++) {
			size_t best = MAX(i, j);

			if (i && j) {
				best = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
				best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1U);
			}
			if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
			    same_letter(a[i - 2], b[j - 1]))
				best = MIN(best, cost[i - 2][j - 2] + 1U);
			cost[i][j] = best;
		}
	}
	return cost[a_len][b_len];
}

void suggestion_consider(struct suggestion *suggestion, const char *candidate)
{
	size_t typed_len = strlen(suggestion->typed), len = strlen(candidate), distance;

	if (typed_len > WORD_MAX || len > WORD_MAX)
		return;
	distance = edit_distance(suggestion->typed, typed_len, candidate, len);
	if (distance > (typed_len + 1) / 2 ||
	    (suggestion->best && distance >= suggestion->distance))
		return;
	suggestion->best = candidate;
	suggestion->distance = distance;
}
