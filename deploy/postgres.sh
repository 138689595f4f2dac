#!/usr/bin/env bash
# Unpacks a Postgres for a platform such as linux/amd64 into a folder. It is the build that a first start would
# download, checked against the same pinned SHA-256. release.sh calls this.
set -euo pipefail
platform=$1 into=$2
cd "$(dirname "$0")/.."

case $platform in
linux/amd64) target=x86_64-unknown-linux-gnu ;;
linux/arm64) target=aarch64-unknown-linux-gnu ;;
darwin/amd64) target=x86_64-apple-darwin ;;
darwin/arm64) target=aarch64-apple-darwin ;;
windows/amd64 | windows/arm64) target=x86_64-pc-windows-msvc ;;
*) echo "There is no Postgres to download for $platform." >&2 && exit 1 ;;
esac

major=$(sed -n 's/^[[:space:]]*downloadMajor *= *//p' internal/machine/postgres/download.go)
manifest=${POSTGRES_MANIFEST:-$(go mod download -json github.com/fergusstrange/embedded-postgres/v2 | jq -r .Dir)/internal/binaries/manifest.json}
name=$(jq -r 'keys[]' "$manifest" | grep -x "postgresql-$major\.[0-9.]*-$target\.tar\.gz" | sort -V | tail -n 1) ||
	{ echo "$manifest has no Postgres $major for $platform." >&2 && exit 1; }
pinned() { jq -r --arg name "$name" ".[\$name].$1" "$manifest"; }

download=$(mktemp)
trap 'rm -f "$download"' EXIT
curl --fail --silent --show-error --location --retry 3 --output "$download" "$(pinned url)"
sum=$(if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$download")
if [ "${sum%% *}" != "$(pinned sha256)" ]; then
	echo "$name does not have its pinned SHA-256." >&2
	exit 1
fi
mkdir -p "$into"
tar -C "$into" --strip-components 1 -xzf "$download"
