version: "2"

run:
  timeout: 15m
  # Several lint runs may share a machine; without this the second one fails.
  allow-parallel-runners: true

linters:
  default: none
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errcheck
    - errorlint
    - govet
    - ineffassign
    - misspell
    - nilnesserr
    - noctx
    - nolintlint
    - staticcheck
    - unconvert
    - unused
    - usestdlibvars

  settings:
    errcheck:
      # A failed write to a terminal or a progress line has nowhere to be reported.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      checks:
        - all
        - -QF1001 # De Morgan's form is not always the clearer one
        - -QF1008 # naming an embedded field can be the clearer one

    # Each layer imports only those below it:
    #
    #   machine/server, cmd                  start the program
    #   httpapi                              routes
    #   tournament/{region,demo,verify}, game/{practice,coach}
    #   tournament/archive
    #   tournament
    #   game/play, race
    #   access
    #   store
    #   the pure packages                    no database and no HTTP
    #   tools                                plumbing
    #
    # A rule names some packages, and allows all of Contig that they may import.
    # An entry that ends in $ is that package alone, without those inside it.
    # Tests may import anything, to build their fixtures.
    depguard:
      rules:
        tools:
          list-mode: lax
          files: ["**/internal/tools/**", "!$test"]
          allow:
            - contig/internal/tools
          deny: [{ pkg: contig/, desc: "tools import only other tools" }]
        pure:
          list-mode: lax
          files: ["**/internal/{files/*,game/computer,game/engine,race/rules,tournament/seating,tournament/standings}/*.go", "!$test"]
          allow:
            - contig/internal/files
            - contig/internal/game/computer
            - contig/internal/game/engine
            - contig/internal/race/rules
            - contig/internal/tournament/seating
            - contig/internal/tournament/standings
            - contig/internal/tools
          deny: [{ pkg: contig/, desc: "a pure package imports only tools and other pure packages" }]
        store:
          list-mode: lax
          files: ["**/internal/store/*.go", "!$test"]
          allow:
            - contig/migrations
          deny: [{ pkg: contig/, desc: "store imports only the migrations" }]
        standalone:
          list-mode: lax
          files: ["**/internal/{store/live,machine/lan,machine/postgres,machine/prompt}/*.go", "!$test"]
          allow:
            - contig/internal/tools
          deny: [{ pkg: contig/, desc: "this package imports only tools" }]
        backup:
          list-mode: lax
          files: ["**/internal/machine/backup/*.go", "!$test"]
          allow:
            - contig/internal/store
            - contig/internal/tools
          deny: [{ pkg: contig/, desc: "a backup knows tables, and not what they mean" }]
        access:
          list-mode: lax
          files: ["**/internal/access/*.go", "!$test"]
          allow:
            - contig/internal/store
            - contig/internal/tools
          deny: [{ pkg: contig/, desc: "access knows nothing of games or tournaments" }]
        race:
          list-mode: lax
          files: ["**/internal/race/*.go", "!$test"]
          allow:
            - contig/internal/access
            - contig/internal/game/play # for the children whom practice knows
            - contig/internal/race/rules
            - contig/internal/store
            - contig/internal/tools
          deny: [{ pkg: contig/, desc: "the race knows nothing of tournaments" }]
        play:
          list-mode: lax
          files: ["**/internal/game/play/*.go", "!$test"]
          allow:
            - contig/internal/access
            - contig/internal/game/computer
            - contig/internal/game/engine
            - contig/internal/store
            - contig/internal/tools
          deny: [{ pkg: contig/, desc: "play knows one game, and nothing of tournaments" }]
        tournament:
          list-mode: lax
          files: ["**/internal/tournament/*.go", "!$test"]
          allow:
            - contig/internal/access
            - contig/internal/files
            - contig/internal/game/engine
            - contig/internal/game/play
            - contig/internal/store
            - contig/internal/tools
            - contig/internal/tournament/seating
            - contig/internal/tournament/standings
          deny: [{ pkg: contig/, desc: "tournament knows nothing of archives, regionals or practice" }]
        archive:
          list-mode: lax
          files: ["**/internal/tournament/archive/*.go", "!$test"]
          allow:
            - contig/internal/access
            - contig/internal/game/engine
            - contig/internal/game/play
            - contig/internal/store
            - contig/internal/tools
            - contig/internal/tournament$
          deny: [{ pkg: contig/, desc: "archive imports tournament and what lies below it" }]
        above-tournament:
          list-mode: lax
          files: ["**/internal/{tournament/region,tournament/demo,tournament/verify,game/practice,game/coach}/*.go", "!$test"]
          allow:
            - contig/internal/access
            - contig/internal/files
            - contig/internal/game
            - contig/internal/store
            - contig/internal/tools
            - contig/internal/tournament
          deny: [{ pkg: contig/, desc: "a service knows nothing of routes, the race or the machine" }]
        httpapi:
          files: ["**/internal/httpapi/*.go", "!$test"]
          deny:
            - { pkg: contig/internal/machine/server, desc: the server starts httpapi }
            - { pkg: contig/internal/machine/postgres, desc: httpapi is handed an open database }

        no-database:
          files:
            - "**/internal/{tools/*,files/*,game/computer,game/engine,race/rules,tournament/seating,tournament/standings}/*.go"
            - "!$test"
          deny:
            - { pkg: database/sql, desc: tools and pure packages know nothing of the database }
            - { pkg: github.com/jackc, desc: tools and pure packages know nothing of the database }
            - { pkg: github.com/pressly/goose, desc: tools and pure packages know nothing of the database }
        no-http:
          files: ["**/internal/{access,files,game,race,store,tools,tournament}/**", "!$test"]
          deny: [{ pkg: net/http, desc: "routes belong in httpapi" }]
        no-web-framework:
          files: ["**/internal/{access,files,game,machine,race,store,tools,tournament}/**", "!$test"]
          deny:
            - { pkg: github.com/labstack/echo, desc: only httpapi knows the web framework }
            - { pkg: github.com/danielgtaylor/huma, desc: only httpapi knows the web framework }
        no-test-support:
          files: ["!$test", "!**/internal/testkit/**", "!**/cmd/contig-bench/*.go"]
          deny:
            - { pkg: contig/internal/testkit, desc: testkit is for tests and the load tool }
            - { pkg: github.com/testcontainers, desc: the program itself needs no Docker }

  exclusions:
    generated: lax
    warn-unused: false
    paths:
      - node_modules
    rules:
      # Closing what was only read, or what a test made, cannot lose anything.
      - linters: [errcheck]
        source: '^\s*defer .*\.Close\(\)$'
      - linters: [noctx]
        path: _test\.go$

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - contig

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
