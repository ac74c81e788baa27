# Asks apt for the packages of any Debian release and architecture. apt gets a state of its own, so
# this needs no root and changes nothing on the host.

KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg

# apt_open STATE ARCHITECTURE [RELEASE]: fetches the lists into the directory STATE, and leaves the
# options for apt's commands in APT. Without a release, the host's own sources are used.
apt_open() {
	local state=$1 arch=$2 release=${3-} mirror
	mkdir -p "$state"/{lists,archives}/partial
	touch "$state/status"
	APT=(-qq -o APT::Architecture="$arch" -o APT::Architectures="$arch" -o Acquire::Retries=3
		-o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state"
		-o Acquire::Languages=none -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true)

	# A source that is not Debian's may lack the architecture, and that must not stop us.
	apt-get "${APT[@]}" update 2>"$state/complaints" || true
	mirror=$(debian_mirror) || { cat "$state/complaints" >&2; return 1; }
	[ -n "$release" ] || return 0

	echo "deb [signed-by=$KEYRING check-valid-until=no] $mirror $release main" >"$state/sources.list"
	APT+=(-o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=-)
	apt-get "${APT[@]}" --error-on=any update
}

# The address of the mirror that the lists in APT came from.
debian_mirror() {
	# shellcheck disable=SC2016
	apt-get "${APT[@]}" indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' |
		sed -n 1p | grep . || { echo "apt has no Debian mirror among its sources" >&2; return 1; }
}

# Whether programs that were built on the host can run with the release's C library.
runs_host_programs() {
	local theirs ours
	theirs=$(apt-cache "${APT[@]}" --quiet=1 show --no-all-versions libc6 | sed -n 's/^Version: //p')
	ours=$(getconf GNU_LIBC_VERSION)
	dpkg --compare-versions "$theirs" ge "${ours#glibc }"
}

# unpack DIRECTORY PACKAGE...: unpacks the packages, with all that they depend on.
unpack() {
	local root=$1 archives dir package
	shift
	archives=$(mktemp -d -p "$root" .archives.XXXX)
	mkdir "$archives/partial"
	apt-get "${APT[@]}" -o Dir::Cache::archives="$(realpath "$archives")" install --download-only \
		--no-install-recommends "$@"
	for dir in bin sbin lib lib64; do
		mkdir -p "$root/usr/$dir"
		ln -sfn "usr/$dir" "$root/$dir"
	done
	for package in "$archives"/*.deb; do
		dpkg-deb --fsys-tarfile "$package" | tar -x -C "$root" --keep-directory-symlink \
			--no-same-owner --exclude=./usr/share/{doc,info,locale,man}
	done
	rm -r "$archives"

	# A linker would follow an absolute link out to the host's library.
	find "$root/usr/lib" -lname '/*' -printf '%p %l\n' | while read -r link target; do
		ln -sfnr "$root$target" "$link"
	done
}
