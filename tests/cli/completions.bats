#!/usr/bin/env bats
# Presses Tab in each shell, on a terminal.
load common

terminal() {
	tmux -S "$HERE/tmux" -f /dev/null "$@"
}

shows() {
	terminal capture-pane -p >screen && grep -qF -- "$1" screen
}

# Starts a shell that finds ftrace-live, and ends with the test.
open_shell() {
	mkdir bin some-directory
	touch some-file.ftl
	ln -s "$FTRACE_LIVE" bin/ftrace-live
	ln -s "$(command -v sleep)" bin/rare-name
	start bin/rare-name 600
	HOME=$HERE PATH=$HERE/bin:$PATH terminal new-session -d -x 120 -y 30 "$@"
	STARTED+=("$(terminal display-message -p '#{pid}')")
	terminal send-keys 'echo ready"-"now' Enter
	eventually shows ready-now
}

# The "@" that is typed after Tab proves that the shell has answered, and shows where the cursor is.
completes() {
	terminal send-keys C-e C-u C-l
	terminal send-keys -l "ftrace-live $1"$'\t@'
	eventually shows "ftrace-live $2@" || show_end_of screen
}

completes_everything() {
	completes '--whole' '--whole-lines '
	completes '--report mis' '--report misses '
	completes '--format=fla' '--format=flamegraph '
	completes '-e getrand' '-e getrandom '
	completes '-fe trace=read,%mem' '-fe trace=read,%memory '
	completes '-e decode-f' '-e decode-fds='
	completes '-e status=unf' '-e status=unfinished '
	completes '--errno ENOENT,EACC' '--errno ENOENT,EACCES '
	completes '--pgrep rare-n' '--pgrep rare-name '
	completes '--replay some-f' '--replay some-file.ftl '
	completes '--replay ~/some-f' '--replay ~/some-file.ftl '
	completes '--output=some-f' '--output=some-file.ftl '
	completes '--gmon some-' '--gmon some-directory/'
	completes '-u nobod' '-u nobody '
	completes '-T -o log rare-n' '-T -o log rare-name '
	completes '--format=json -- rare-name some-f' '--format=json -- rare-name some-file.ftl '
}

@test "bash completes" {
	need_command tmux
	echo "source '$ROOT/completions/ftrace-live.bash'" >rc
	open_shell bash --rcfile rc
	completes_everything
}

@test "bash with bash-completion completes the traced command's own options" {
	need_command tmux
	[ -e /usr/share/bash-completion/bash_completion ] || skip "bash-completion is not installed"
	echo "source /usr/share/bash-completion/bash_completion
		source '$ROOT/completions/ftrace-live.bash'" >rc
	open_shell bash --rcfile rc
	completes_everything
	completes '-e trace=read ls --recur' '-e trace=read ls --recursive '
}

@test "zsh completes" {
	need_command tmux zsh
	echo "fpath=('$ROOT/completions' \$fpath); autoload compinit; compinit -u -D; bindkey -e" >.zshrc
	open_shell zsh
	completes_everything
	completes '-e trace=read ls --recur' '-e trace=read ls --recursive '
}

@test "fish completes" {
	need_command tmux fish
	# Without this directory, fish starts to read every man page in the background.
	mkdir -p .local/share/fish/generated_completions
	open_shell env -u XDG_DATA_HOME fish --init-command \
		"set fish_autosuggestion_enabled 0; source '$ROOT/completions/ftrace-live.fish'"
	completes_everything
	completes '-e trace=read ls --recur' '-e trace=read ls --recursive '
}

@test "pids are offered with their names" {
	start sleep 600
	eventually grep -qx sleep "/proc/$!/comm"
	"$FTRACE_LIVE" --complete -p "1,$!" >answer
	equal "$(head -n 1 answer)" $'words\t1,'
	has answer "$!"$'\tsleep'
}
