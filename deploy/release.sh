#!/usr/bin/env bash
# Builds an archive for each platform in bin/release. docs/deploy.md has the settings.
set -euo pipefail
cd "$(dirname "$0")/.."

version=${VERSION:-$(git describe --tags --always --dirty 2>/dev/null || echo unknown)}
platforms=${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64}
out=${RELEASE_DIR:-bin/release}
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$out"
out=$(cd "$out" && pwd)
rm -f "$out"/contig-*.tar.gz "$out"/contig-*.zip
case ${POSTGRES:-} in
'' | download) ;;
*) echo "POSTGRES is $POSTGRES, but can only be download or empty." >&2 && exit 1 ;;
esac

for platform in $platforms; do
	os=${platform%/*} arch=${platform#*/}
	name=contig-$version-$os-$arch
	mkdir "$stage/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/$name/" ./cmd/contig
	cp -R README.md LICENSE docs "$stage/$name/"
	# A double-click opens a .txt file everywhere, and a .md file almost nowhere.
	sed -E 's/\[([^]]*)\]\(([^)#]*)[^)]*\)/\1 (docs\/\2)/g; s/\*\*|`|^#+ //g; s/<(http[^>]*)>/\1/g' docs/start.md >"$stage/$name/Start here.txt"

	# The licences of the libraries that are compiled in travel with the program.
	GOOS=$os GOARCH=$arch go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/contig | sort -u |
		while read -r module dir; do
			printf '\n===== %s\n\n' "$module"
			find "$dir" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'notice*' -o -iname 'copying*' \) -exec cat {} +
		done >"$stage/$name/THIRD-PARTY-LICENSES.txt"

	if [ -d "${POSTGRES_DIRS:-/nonexistent}/$os-$arch/bin" ]; then
		cp -R "$POSTGRES_DIRS/$os-$arch" "$stage/$name/postgres"
	elif [ -n "${POSTGRES:-}" ]; then
		deploy/postgres.sh "$platform" "$stage/$name/postgres"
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
