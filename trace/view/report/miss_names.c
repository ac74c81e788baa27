#include "miss_names.h"

static const char *find(struct span text, const char *part)
{
	return text.len ? memmem(text.bytes, text.len, part, strlen(part)) : NULL;
}

/* "libz.so" and "libz.so.1.2", but not "my.socket". */
static bool is_library(struct span name)
{
	const char *suffix = find(name, ".so");

	return suffix && (suffix + 3 == name.bytes + name.len || suffix[3] == '.');
}

bool is_routine(struct span path, bool found)
{
	static const char *const locale_parts[] = {
		"/lib/locale/", "/share/locale/", "/share/locale-langpack/", "/gconv/", "/LC_",
	};
	struct span name = path_base(path);

	if (span_starts_with(path, "/etc/ld.so.") || span_starts_with(path, "/etc/ld-musl-") ||
	    (found && (span_contains(name, ".so.") || span_starts_with(name, "__init__."))))
		return true;
	for (size_t i = 0; i < ARRAY_SIZE(locale_parts); i++)
		if (span_contains(path, locale_parts[i]))
			return true;
	return false;
}

/* Linkers, compilers and interpreters try a name with each ending of a family in turn. */
static struct span stem_of(struct span name)
{
	static const char *const endings[] = {
		".a",  ".so",	".abi3.so", ".gch", ".py",  ".pyc",
		".js", ".json", ".node",    ".pm",  ".pmc", ".rb",
	};
	static const char gcc_target[] = "-linux-gnu-";
	const char *python_tag = find(name, ".cpython-"), *start = find(name, gcc_target);
	size_t longest = 0;

	if (python_tag)
		return (struct span){ name.bytes, python_tag - name.bytes };
	if (start) {
		start += strlen(gcc_target);
		name = (struct span){ start, name.bytes + name.len - start };
	}
	for (size_t i = 0; i < ARRAY_SIZE(endings); i++) {
		size_t len = strlen(endings[i]);

		if (len < name.len && !memcmp(name.bytes + name.len - len, endings[i], len))
			longest = MAX(longest, len);
	}
	return (struct span){ name.bytes, name.len - longest };
}

bool names_match(struct span a, struct span b)
{
	return span_equal(stem_of(path_base(a)), stem_of(path_base(b)));
}

/* After a miss, the loader checks whether the directory exists, and it may open its cache. */
bool is_aside(struct span latest, struct span path)
{
	return is_library(path_base(latest)) &&
	       (span_equal(path, path_directory(latest)) || span_starts_with(path, "/etc/ld.so."));
}
