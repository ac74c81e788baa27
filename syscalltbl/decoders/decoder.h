/* What decoders are given, and what they build their output from. */
#pragma once

#include "types.h"

#define COUNT_UNKNOWN UINT64_MAX
#define COUNT_MAX (COUNT_UNKNOWN - 1)

struct decoder {
	struct writer *w;
	const struct call *call; /* NULL for a signal. */
	const struct abi *abi;
	enum when when; /* Whose memory and fds are meant: AT_ENTRY or AT_EXIT. */
	bool abbreviated;
	bool verbose; /* Without it, structs stay addresses. */
	u64 struct_address; /* Of the struct that is being shown, if it was behind a pointer. */
};

struct value {
	const char *name;
	const struct type *type;
	u64 number; /* A number, extended from its type's size, or an address. */
	const u8 *bytes; /* If it lies in memory: all of it. */
	u64 count; /* For a pointer, what its argument's count says. For bytes, how many. */
};

static inline void put_unsigned(const struct decoder *d, const char *name, u64 value)
{
	d->w->ops->number(d->w, name, value, BASE_DECIMAL);
}

static inline void put_signed(const struct decoder *d, const char *name, s64 value)
{
	d->w->ops->number(d->w, name, value, BASE_SIGNED);
}

static inline void put_hex(const struct decoder *d, const char *name, u64 value)
{
	d->w->ops->number(d->w, name, value, BASE_HEX);
}

static inline void put_address(const struct decoder *d, const char *name, u64 addr)
{
	d->w->ops->address(d->w, name, addr);
}

static inline void put_string(const struct decoder *d, const char *name, const void *bytes,
			      size_t len, unsigned int flags)
{
	d->w->ops->string(d->w, name, (struct span){ bytes, len }, flags);
}

static inline void put_literal(const struct decoder *d, const char *name, const char *text,
			       u64 value)
{
	d->w->ops->literal(d->w, name, text, value);
}

static inline void put_comment(const struct decoder *d, const char *text)
{
	d->w->ops->comment(d->w, text);
}

static inline void put_more(const struct decoder *d)
{
	d->w->ops->more(d->w);
}

static inline void put_changed(const struct decoder *d)
{
	d->w->ops->changed(d->w);
}

static inline void begin_group(const struct decoder *d, const char *name, enum group group)
{
	d->w->ops->begin(d->w, name, group, NULL);
}

static inline void begin_function(const struct decoder *d, const char *name, const char *function)
{
	d->w->ops->begin(d->w, name, GROUP_FUNCTION, function);
}

static inline void end_group(const struct decoder *d)
{
	d->w->ops->end(d->w);
}

/* The same decoder, for the other moment. */
static inline struct decoder decoder_at(const struct decoder *d, enum when when)
{
	struct decoder other = *d;

	other.when = when;
	return other;
}

/* Whether -X verbose is in force, which shows both a number and its name. */
static inline bool shows_both(const struct decoder *d)
{
	return d->w->shows_numbers && !d->w->hides_names;
}

static inline u32 string_limit(const struct decoder *d)
{
	return d->w->options->string_limit;
}

/* How many elements of an array are shown. */
static inline u64 element_limit(const struct decoder *d)
{
	return d->abbreviated ? string_limit(d) : UINT64_MAX;
}

static inline u32 size_of(const struct decoder *d, const struct type *type)
{
	return type_extent(type, d->abi->id).size;
}

/* The long at @index in an array of them. */
static inline u64 load_long(const struct decoder *d, const u8 *raw, size_t index)
{
	return load_unsigned(raw + index * d->abi->long_size, d->abi->long_size);
}

/* The @len bytes of a struct at @addr; NULL if they were not copied, or structs are not wanted. */
static inline const u8 *fetch(const struct decoder *d, u64 addr, size_t len)
{
	return addr && d->verbose ? call_memory(d->call, d->when, addr, len) : NULL;
}

/* The same for what @v points to. Without the bytes, writes the address: all that is known. */
const u8 *fetch_or_address(const struct decoder *d, const struct value *v, size_t len);

/* As much as was copied of the @v->count elements of @size bytes there, or else the address. */
const u8 *fetch_elements(const struct decoder *d, const struct value *v, size_t size, u64 *copied);

/* A number of @size bytes, widened as @type says. */
static inline u64 type_extend(const struct type *type, u64 number, u32 size)
{
	unsigned int shift = 64 - 8 * size;

	return type->base == BASE_SIGNED ? (u64)((s64)(number << shift) >> shift) :
					   number << shift >> shift;
}

/* Shows a pointer to @count bytes or elements. */
static inline void show_counted(const struct decoder *d, const char *name, const struct type *type,
				u64 addr, u64 count)
{
	u32 size = type->size[d->abi->id] ?: d->abi->long_size;

	type->show(d, &(struct value){ name, type, type_extend(type, addr, size), NULL, count });
}

/* Shows a number, or what lies at @bytes, as a value of @type. */
static inline void show_as(const struct decoder *d, const char *name, const struct type *type,
			   u64 number)
{
	show_counted(d, name, type, number, COUNT_UNKNOWN);
}

void show_at(const struct decoder *d, const char *name, const struct type *type, const u8 *bytes);

/* Shows those of @fields that lie within @len bytes, in a group that is already open. */
void show_fields(const struct decoder *d, const struct field *fields, const u8 *bytes, size_t len);

/* Shows the bytes from @known up to @size of the struct at @addr, unless they are all 0. */
void put_surplus(const struct decoder *d, u64 addr, size_t known, size_t size);
bool surplus_is_zero(const struct decoder *d, u64 addr, size_t known, size_t size);

/*
 * Ends the elements of the array at @addr, of which @copied of @count are at hand. It writes "..."
 * if not all were shown, with the address of the rest if that could not be read.
 */
void put_rest(const struct decoder *d, u64 addr, size_t size, u64 copied, u64 count);

/* Shows @count elements, of which the first @copied are at @bytes. */
void put_elements(const struct decoder *d, const char *name, const struct type *element,
		  const u8 *bytes, u64 copied, u64 count);

/* Shows bytes that are at hand, as many as -s allows. */
void put_limited(const struct decoder *d, const char *name, const u8 *bytes, size_t len,
		 unsigned int flags);

void put_fd(const struct decoder *d, const char *name, int number);

/* The name of @value in a set, or NULL. */
const char *name_of(const struct decoder *d, const struct names *names, u64 value);

/* For a value with several names: the first, or the one after @previous. NULL after the last. */
const struct constant *next_named(const struct decoder *d, const struct names *names, u64 value,
				  const struct constant *previous);
void put_enum(const struct decoder *d, const char *name, const struct names *names, u64 value);
void put_flags(const struct decoder *d, const char *name, const struct names *names, u64 value);

/* A symbol that is one word, such as a signal's name. Without @word, the number. */
void put_word(const struct decoder *d, const char *name, const char *word, u64 value,
	      enum base base);

/* The same for a result's detail, which has no need to repeat the number. */
void put_result_word(const struct decoder *d, const char *word, u64 value);

/* Symbols of several parts: start one, move bits from its rest into names, and write it. */
void symbol_start(struct symbol *symbol, u64 value, enum base base);
void symbol_add(struct symbol *symbol, const char *part, u64 bits);
void symbol_add_flags(const struct decoder *d, struct symbol *symbol, const struct names *names);

/* Ends flags whose top bits may hold the logarithm of a huge page's size. */
void put_with_page_size(const struct decoder *d, const char *name, struct symbol *symbol,
			const char *shift);

/*
 * Makes a part, in @text, of those of @bits that have no name, so that other parts can follow it.
 */
void symbol_add_rest(struct symbol *symbol, u64 bits, char text[static 24]);

static inline void put_symbol(const struct decoder *d, const char *name,
			      const struct symbol *symbol)
{
	d->w->ops->symbol(d->w, name, symbol);
}

/* A result's detail is in names alone, and absent where there are none. */
void put_result_symbol(const struct decoder *d, const struct symbol *symbol);

/* A comment with the date, if there is one. @fraction has @digits decimal digits. */
void comment_date(const struct decoder *d, s64 seconds, u64 fraction, int digits);

/* For a result's detail: what is left of the timeout that the argument at @index points to. */
void put_time_left(const struct decoder *d, size_t index);

/* "__NR_read", for a number of the architecture that has the AUDIT_ARCH_ value @arch. */
void put_syscall_number(const struct decoder *d, const char *name, u64 nr, u32 arch);

void put_sockaddr(const struct decoder *d, const char *name, const u8 *bytes, size_t len);

/* If the call's socket is netlink and the messages were copied, shows them and returns true. */
bool put_netlink(const struct decoder *d, const char *name, u64 addr, u64 len);

/* Shows the iovecs at @addr, which hold @data bytes; or if that is COUNT_UNKNOWN, are full. */
void put_iovecs(const struct decoder *d, const char *name, const struct type *buffer, u64 addr,
		u64 count, u64 data);

show_function show_address, show_bytes, show_text, show_fd, show_signo, show_bitfields;
