# Completion for bash. The candidates come from the program's own option table.

# Sets words to those typed before the cursor, joining again what readline split at "=" and ":".
_ftrace_live_words() {
	local line=${COMP_LINE:0:COMP_POINT} i word
	words=() starts=()
	for ((i = 0; i <= COMP_CWORD; i++)); do
		if ((i == 0)) || [[ $line == [[:space:]]* ]]; then
			words+=("") starts+=("$i")
			line=${line#"${line%%[![:space:]]*}"}
		fi
		word=${line:0:${#COMP_WORDS[i]}}
		line=${line:${#word}}
		words[-1]+=${word//[\\\"\']/}
	done
}

# Completes the traced command, which begins at word $1.
_ftrace_live_command() {
	if declare -F _command_offset >/dev/null; then
		_command_offset "$1"
	elif (($1 == COMP_CWORD)); then
		compopt -o filenames
		mapfile -t COMPREPLY < <(compgen -c -- "${COMP_WORDS[COMP_CWORD]}")
	else
		compopt -o default
	fi
}

_ftrace_live() {
	local words starts answer kind settled line
	_ftrace_live_words
	mapfile -t answer < <("${1/#\~\//$HOME/}" --complete "${words[@]:1}" 2>/dev/null)
	IFS=$'\t' read -r kind settled <<<"${answer[0]-}"
	local rest=${words[-1]:${#settled}}

	COMPREPLY=()
	case $kind in
	command)
		_ftrace_live_command "${starts[settled + 1]}"
		return
		;;
	words)
		# A process can have any name, so each is quoted.
		for line in "${answer[@]:1}"; do
			printf -v "COMPREPLY[${#COMPREPLY[@]}]" %q "${line%%$'\t'*}"
		done
		[[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
		;;
	file | directory | user)
		[[ $kind == user ]] || compopt -o filenames
		mapfile -t COMPREPLY < <(compgen -A "$kind" -- "$rest")
		;;
	esac

	# Readline replaces only $2, the part after its last word break.
	local replaced=${2//[\\\"\']/} i
	for i in "${!COMPREPLY[@]}"; do
		COMPREPLY[i]=$settled${COMPREPLY[i]}
		COMPREPLY[i]=${COMPREPLY[i]:${#words[-1]}-${#replaced}}
	done
}

complete -F _ftrace_live ftrace-live
