#!/usr/bin/env bats
# --format=folded, flamegraph and perfetto.

load common

CHAIN=$PROGRAMS/call_chain
NASTY=$'<b>&"\';]]>\n\e[31m\xff\xc2\x9b\\ é 12'
SHOWN='<b>&"'\'';]]>\012\033[31m\377\302\233\\ é 12'

# Writes 1000 bytes, in 10 calls, to a file with every kind of character in its name.
write_nasty() {
	"$FTRACE_LIVE" -e trace=write -o picture "$@" -- \
		dd if=/dev/zero "of=$NASTY" bs=100 count=10 status=none
}

@test "folded stacks run from the thread to the syscall" {
	"$FTRACE_LIVE" -k -e trace=getppid --format=folded --weight=calls -o picture -- "$CHAIN" loop 7
	matches picture '^call_chain;_start;.*;main;by_loop;outer;middle;inner;getppid;getppid 7$'
	equal "$(wc -l <picture)" 1
}

@test "a path is the leaf, and stays one name" {
	leaf="dd;write;$HERE/"'<b>&"'\''\073]]>\012\033[31m\377\302\233\\ é\04012'
	write_nasty --format=folded --weight=bytes
	equal "$(cat picture)" "$leaf 1000"
	write_nasty --format=folded --weight=calls
	equal "$(cat picture)" "$leaf 10"
}

@test "the default weight is nanoseconds in calls" {
	"$FTRACE_LIVE" -e trace=clock_nanosleep --format=folded -o picture -- sleep 0.05
	read -r stack weight <picture
	equal "$stack" "sleep;clock_nanosleep"
	((weight >= 50000000))
}

@test "with --sample, the default weight is samples" {
	"$FTRACE_LIVE" -k --sample --format=folded -o picture -- \
		"$PROGRAMS/burn" "$PROGRAMS/libheavy.so" 50
	matches picture '^burn;_start;.*;main;plugin_burn;heavy_spins [0-9]{1,3}$'
}

@test "a flame graph is well-formed, and its names are text" {
	need_command python3
	write_nasty --format=flamegraph --weight=bytes
	python3 - >titles <<-'END'
		import sys, xml.etree.ElementTree as tree
		for title in tree.parse("picture").iter("{http://www.w3.org/2000/svg}title"):
		    sys.stdout.buffer.write(title.text.encode() + b"\n")
	END
	equal "$(cat titles)" "$(printf '%s (1000 bytes, 100.00%%)\n' all dd write "$HERE/$SHOWN")"
}

@test "a flame graph of nothing says so" {
	"$FTRACE_LIVE" -e trace=none --format=flamegraph -o picture -- true
	has picture "none in this trace"
	equal "$(tail -n 1 picture)" "</svg>"
}

@test "a browser zooms into a flame graph, and searches it" {
	need_command chromium
	"$FTRACE_LIVE" -k -e trace=getppid --format=flamegraph --weight=calls -o picture -- \
		sh -c "'$CHAIN' loop 6; '$CHAIN' fork; '$CHAIN' fork; '$CHAIN' signal"
	{
		sed '$d' picture
		cat <<-'END'
			<script>
			const box = name => [...document.querySelectorAll('#frames g')].find(
				node => node.firstChild.textContent.startsWith(name + ' ('));
			const width = name => Math.round(box(name).getBoundingClientRect().width);
			const seen = [width('by_fork')];
			box('by_fork').dispatchEvent(new MouseEvent('click'));
			seen.push(width('by_fork'), width('by_loop'));
			window.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
			seen.push(width('by_fork'));
			document.querySelector('input').value = 'BY_';
			document.querySelector('input').dispatchEvent(new Event('input'));
			document.documentElement.setAttribute('seen', seen.join(' '));
			</script></svg>
		END
	} >driven.svg
	HOME=$HERE chromium --headless --no-sandbox --disable-gpu --disable-background-networking \
		--host-resolver-rules="MAP * ~NOTFOUND" --dump-dom "file://$HERE/driven.svg" >page 2>log
	has page 'seen="236 1180 0 236"'
	has page "Matched: 90.00%"
}

@test "a timeline is one JSON object, with paths in its slices" {
	need_command jq
	write_nasty --format=perfetto
	jq -e '[.traceEvents[] | select(.ph == "X")] | length == 10 and
		all(.name == "write" and .dur >= 0 and .args.result == 100 and
		    (.args.path | endswith("\\ é 12")) and (.args.path_hex | contains("ffc29b")))' picture
	jq -e '.otherData.lost.calls == 0' picture
}

@test "each thread has a track with its name" {
	need_command jq
	"$FTRACE_LIVE" -k --format=perfetto -o picture -- "$CHAIN" thread
	jq -e '.traceEvents | (map(select(.name == "getppid"))[0]) as $call |
		$call.tid != $call.pid and ($call.args.stack[1] | contains("(inner+")) and
		(map(select(.name == "thread_name" and .tid == $call.tid)) | last.args.name == "worker")' \
		picture
}

@test "a timeline is closed when the trace is interrupted, or empty" {
	need_command jq
	start "$FTRACE_LIVE" --format=perfetto -o picture -- sleep 60
	eventually grep -qs execve picture
	kill -TERM "$!"
	exits 143 wait "$!"
	jq -e '.traceEvents | length > 0' picture
	"$FTRACE_LIVE" -e trace=none --format=perfetto -o picture -- true
	jq -e '.traceEvents | all(.ph != "X")' picture
}

@test "every picture and the CPU report show what was lost" {
	need_engine perf
	# While the tracer is stopped, its rings overflow.
	"$FTRACE_LIVE" --engine=perf --buffer-size=64K --sample --record recording -- \
		sh -c "kill -STOP \$PPID; '$CHAIN' loop 20000; kill -CONT \$PPID" 2>errors
	for view in --format=folded --format=flamegraph --format=perfetto --report=cpu --gmon=gmon; do
		"$FTRACE_LIVE" --replay recording "$view" -o picture 2>errors
		matches picture "lost [0-9]+ call"
	done
}
