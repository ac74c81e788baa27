# Makes a header of the generated tables. It declares each set, and gives each constant as K_NAME, so
# that a table can use one that is newer than the build's kernel headers. K32_NAME is its i386 value.
function define(name, value) {
	if (!(name in defined))
		print "#define " name " " value
	defined[name] = 1
}

/^const struct names / { print "extern const struct names " $4 ";" }

{
	while (match($0, /\{ 0x[0-9a-f]+, "[A-Za-z0-9_]+"[^}]*\}/)) {
		count = split(substr($0, RSTART + 2, RLENGTH - 4), parts, /"?, "?|"$/)
		$0 = substr($0, RSTART + RLENGTH)
		abis = count < 4 ? 7 : parts[4]
		if (abis % 2 || abis == 4)
			wide[parts[2]] = abis == 4 && parts[2] in wide ? wide[parts[2]] : parts[1]
		if (int(abis / 2) % 2)
			define("K32_" parts[2], parts[1])
	}
}

END {
	for (name in wide)
		define("K_" name, wide[name])
}
