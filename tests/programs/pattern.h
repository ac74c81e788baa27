/* The marks in an expected line. They are control characters, which no trace contains. */
#pragma once

#define ANY "\001" /* Any text. */
#define MEMORY_MARK "\002"
#define LAZY_MARK "\003"

/* What an engine that copies no memory shows as an address. */
#define MEMORY(text) MEMORY_MARK text MEMORY_MARK

/* An fd's name that an engine which looks it up afterwards may leave out. */
#define LAZY(text) LAZY_MARK text LAZY_MARK
