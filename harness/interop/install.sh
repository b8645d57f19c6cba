#!/usr/bin/env bash
# Installs pinned copies of the programs that guardcheck is tried against, each in a folder of its own.
#
#   harness/interop/install.sh NAME...
#
# The folders go in $GUARDCHECK_TOOLS, or in .tools at the module root. Nothing is installed on the system, and no
# service is started. It needs npm, apt-get for nginx, and micromamba for litellm and sdks.
set -euo pipefail

names=(nginx portkey claude-code-router litellm claude-code codex wiremock aimock sdks)
tools=${GUARDCHECK_TOOLS:-$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/.tools}

# Each recipe runs in its own empty folder.

install_nginx() {
	need apt-get dpkg
	# Debian keeps only the newest revision of a release, so the pin leaves the revision open.
	apt-get -o APT::Sandbox::User="$(id -un)" download 'nginx=1.22.1-*' ||
		fail "nginx 1.22.1 is in Debian 12: run apt-get update there first"
	dpkg -x nginx_*.deb .
	rm nginx_*.deb
}

install_portkey() {
	# With a newer server package, Portkey answers every stream with a 500.
	npm_install '"@portkey-ai/gateway": "1.15.2"' '"@hono/node-server": "1.14.1"'
}

install_claude-code-router() {
	# Version 3 needs Node 22.
	npm_install '"@musistudio/claude-code-router": "2.0.0"'
}

install_litellm() {
	conda_install litellm=1.82.6 fastapi uvicorn uvloop gunicorn backoff pyyaml orjson apscheduler pyjwt \
		python-multipart cryptography pynacl websockets boto3 mcp rich email-validator
	# The proxy imports these names from fastapi-sso, which conda-forge may lack, and uses them only for single sign-on.
	local sso=python/lib/python3.12/site-packages/fastapi_sso/sso
	mkdir -p "$sso"
	printf 'class %s: pass\n' OpenID DiscoveryDocument >"$sso/base.py"
	printf 'class %s: pass\n' MicrosoftSSO >"$sso/microsoft.py"
}

install_claude-code() {
	npm_install '"@anthropic-ai/claude-code": "2.1.358"'
	# Its install script links the binary for this platform.
	npm rebuild @anthropic-ai/claude-code
}

install_codex() {
	npm_install '"@openai/codex": "0.177.4"'
}

install_wiremock() {
	need java
	npm_install '"wiremock": "3.13.2"'
}

install_aimock() {
	npm_install '"@copilotkit/aimock": "1.44.0"'
}

install_sdks() {
	# OpenAI's version 7 needs Node 22.
	npm_install '"@anthropic-ai/sdk": "1.25.0", "openai": "6.30.1", "tsx": "4.23.18"'
	conda_install anthropic=1.4.0 openai=2.29.0
}

# npm_install DEPENDENCIES [OVERRIDES] takes each as the members of a JSON object.
npm_install() {
	need npm
	printf '{"private": true, "type": "module", "dependencies": {%s}, "overrides": {%s}}\n' "$1" "${2:-}" >package.json
	npm install --ignore-scripts --no-audit --no-fund --no-update-notifier
}

conda_install() {
	need micromamba
	micromamba create --yes --quiet --prefix "$PWD/python" --override-channels -c conda-forge python=3.12 "$@"
}

need() {
	local program
	for program; do
		command -v "$program" >/dev/null || fail "$program is needed and is not on PATH"
	done
}

fail() {
	echo "install.sh: $*" >&2
	exit 2
}

# ensure NAME runs the recipe unless its folder already holds the result of the same recipe.
ensure() {
	local folder=$tools/$1 recipe
	local stamp=$folder/.guardcheck-recipe
	recipe=$(declare -f "install_$1")
	if [[ -f $stamp && $(<"$stamp") == "$recipe" ]]; then
		echo "$1 is in $folder"
		return
	fi
	[[ ! -e $folder || -f $stamp ]] || fail "$folder was not made by this script: move it, or set GUARDCHECK_TOOLS"
	rm -rf "$folder"
	mkdir -p "$folder"
	# An empty stamp marks the folder as ours and unfinished.
	: >"$stamp"
	(
		cd "$folder"
		"install_$1" >&2
	)
	printf '%s\n' "$recipe" >"$stamp"
	echo "installed $1 in $folder"
}

main() {
	local name
	(($#)) || fail "name one or more of: ${names[*]}"
	for name; do
		declare -F "install_$name" >/dev/null || fail "unknown name '$name': choose from ${names[*]}"
	done
	for name; do
		ensure "$name"
	done
}

main "$@"
