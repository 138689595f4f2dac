#!/usr/bin/env bash
# Builds an archive for each platform in bin/release. docs/deploy.md has the settings.
set -euo pipefail
cd "$(dirname "$0")/.."

version=${VERSION:-$(git describe --tags --always --dirty 2>/dev/null || echo unknown)}
platforms=${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64}
out=$PWD/bin/release
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -rf "$out"
mkdir -p "$out"

for platform in $platforms; do
	os=${platform%/*} arch=${platform#*/}
	name=contig-$version-$os-$arch
	mkdir "$stage/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/$name/" ./cmd/contig
	cp -R README.md LICENSE docs "$stage/$name/"

	# The licences of the libraries that are compiled in travel with the program.
	GOOS=$os GOARCH=$arch go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/contig | sort -u |
		while read -r module dir; do
			printf '\n===== %s\n\n' "$module"
			find "$dir" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'notice*' -o -iname 'copying*' \) -exec cat {} +
		done >"$stage/$name/THIRD-PARTY-LICENSES.txt"

	if [ -d "${POSTGRES_DIRS:-/nonexistent}/$os-$arch/bin" ]; then
		cp -R "$POSTGRES_DIRS/$os-$arch" "$stage/$name/postgres"
	elif [ -n "${POSTGRES_DIRS:-}" ]; then
		echo "$POSTGRES_DIRS/$os-$arch/bin does not exist, so $name carries no Postgres." >&2
	fi

	if [ "$os" = windows ]; then
		(cd "$stage" && zip -qr "$out/$name.zip" "$name")
	else
		tar -C "$stage" -czf "$out/$name.tar.gz" "$name"
	fi
done

cd "$out"
if command -v sha256sum >/dev/null; then sha256sum contig-*; else shasum -a 256 contig-*; fi | tee SHA256SUMS
