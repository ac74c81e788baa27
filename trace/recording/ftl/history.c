#include "columns.h"

void history_reset(struct history *history)
{
	history->tid = 0;
	history->time = 0;
	memset(history->bases, 0, sizeof(history->bases));
	for (size_t i = 0; i < NR_SLOTS; i++) {
		history->slots[i].key = 0;
		history->slots[i].bytes.len = 0;
	}
}

void history_release(struct history *history)
{
	for (size_t i = 0; i < NR_SLOTS; i++)
		buffer_release(&history->slots[i].bytes);
}
