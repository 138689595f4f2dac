version: "2"
sql:
  - engine: postgresql
    schema: migrations
    queries: internal/store/queries
    gen:
      go:
        package: store
        out: internal/store
        sql_package: pgx/v5
        emit_pointers_for_null_types: true
        query_parameter_limit: 3
        output_db_file_name: queries.gen.go
        output_models_file_name: tables.gen.go
        output_copyfrom_file_name: copy.gen.go
        output_files_suffix: .gen
        rename:
          player_ids: PlayerIDs
          game_ids: GameIDs
          child_ids: ChildIDs
          ids: IDs
          api_key: APIKey
          bye: Bye
          benched: OffRoster
          utc_offset: UTCOffset
        overrides:
          - {db_type: uuid, go_type: github.com/google/uuid.UUID}
          - {db_type: uuid, nullable: true, go_type: {import: github.com/google/uuid, type: UUID, pointer: true}}
          - {db_type: pg_catalog.int4, go_type: int}
          - {db_type: pg_catalog.int4, nullable: true, go_type: {type: int, pointer: true}}
          - {column: tournaments.rooms, go_type: {type: Room, slice: true}}
          - {column: tournaments.school_awards, go_type: {type: SchoolAwardRule, pointer: true}}
          - {db_type: xid, go_type: {type: Stamp}}
          - {db_type: integer, go_type: int}
          - {db_type: timestamptz, go_type: time.Time}
          - {db_type: timestamptz, nullable: true, go_type: {import: time, type: Time, pointer: true}}
          - {db_type: date, nullable: true, go_type: {import: time, type: Time, pointer: true}}
