// Package contig is the generated client. Its code is never committed, so that it cannot go stale.
package contig

import _ "github.com/oapi-codegen/runtime" // what that code needs, so that go mod tidy keeps it
