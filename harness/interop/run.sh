#!/usr/bin/env bash
# Tries guardcheck against real programs: harness/interop/run.sh [NAME...], by default all. DEPTH is that of the generated cases.
#
# A gateway must give the results in baselines/NAME.yaml, and its report goes to out/interop/NAME. Each program runs
# with an empty environment, in a scratch HOME, on a network that has only loopback.
set -euo pipefail

names=(nginx portkey claude-code-router litellm clients sdks)
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
export GUARDCHECK_TOOLS=${GUARDCHECK_TOOLS:-$root/.tools}

# isolated FOLDER COMMAND... runs a command in a folder, with the installed programs first on its PATH.
isolated() {
	local as_user=() node path=$root/bin folder
	((EUID == 0)) || as_user=(--map-current-user --keep-caps)
	for folder in nginx/usr/sbin {portkey,claude-code-router,claude-code,codex}/node_modules/.bin litellm/python/bin; do
		path+=:$GUARDCHECK_TOOLS/$folder
	done
	node=$(command -v node) && path+=:${node%/*}
	PATH=$PATH:/usr/sbin:/sbin unshare --net "${as_user[@]}" sh -c 'ip link set lo up && exec "$@"' - \
		env -i -C "$1" HOME="$scratch" TMPDIR="$scratch" PATH="$path:/usr/bin:/bin" \
		GUARDCHECK_TOOLS="$GUARDCHECK_TOOLS" "${@:2}"
}

try_gateway() {
	"$here/install.sh" "$1" &&
		cp -R "$root/harness/internal/interop/presets/$1/." "$scratch" &&
		isolated "$scratch" guardcheck doctor --target target.yaml &&
		isolated "$scratch" guardcheck run --target target.yaml --strict --depth "${DEPTH:-2}" \
			--baseline "$here/baselines/$1.yaml" --out "$root/out/interop/$1"
}

# try_tests FOLDER TESTS builds outside, since the modules may have to be fetched.
try_tests() {
	go test -C "$1" -c -tags interop -o "$scratch/interop.test" &&
		isolated "$1" "$scratch/interop.test" -test.v -test.run "$2"
}

try() {
	case $1 in
	clients) "$here/install.sh" claude-code codex && try_tests "$root/harness/internal/interop" 'ClaudeCode|Codex' ;;
	sdks) "$here/install.sh" sdks && try_tests "$root/harness/internal/publish" 'Python|TypeScript' ;;
	*) try_gateway "$1" ;;
	esac
}

for name; do
	[[ " ${names[*]} " == *" $name "* ]] || { echo "run.sh: unknown name '$name': choose from ${names[*]}" >&2 && exit 2; }
done
(($#)) || set -- "${names[@]}"
scratches=$(mktemp -d)
trap 'rm -rf "$scratches"' EXIT
failed=()
for name; do
	echo "== $name"
	scratch=$(mktemp -d "$scratches/XXXX")
	try "$name" || failed+=("$name")
done
((${#failed[@]} == 0)) || { echo "Not as expected: ${failed[*]}" >&2 && exit 1; }
echo "As expected: $*"
