package store

import (
	"maps"
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestOnlyWhatCannotBeSetLaterStaysInTheFirstMessage(t *testing.T) {
	for _, c := range []struct{ given, want map[string]string }{
		{map[string]string{"search_path": "a", "options": `-c work_mem=8MB --lock-timeout=1s -cx.y=a\ b`}, nil},
		{map[string]string{"application_name": "a", "options": "-c application_name=b"}, map[string]string{"application_name": "a"}},
		{map[string]string{"options": "-c application_name=b -c log_connections=on"}, map[string]string{"application_name": "b", "log_connections": "on"}},
		{map[string]string{"options": "endpoint=quiet-lake"}, map[string]string{"options": "endpoint=quiet-lake"}},
		{map[string]string{"options": "-c work_mem=8MB -e"}, map[string]string{"options": "-c work_mem=8MB -e"}},
	} {
		var config pgx.ConnConfig
		config.RuntimeParams = maps.Clone(c.given)
		if setAfterConnecting(&config); !maps.Equal(config.RuntimeParams, c.want) {
			t.Errorf("of %v, %v stays, want %v", c.given, config.RuntimeParams, c.want)
		}
	}
}
