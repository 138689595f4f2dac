components:
  examples:
    Account:
      value:
        disabled: false
        email: organizer@example.org
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Room 4 desk
        role: organizer
    Address:
      value:
        local_only: false
        now: "2027-03-13T09:30:00Z"
        url: http://192.168.1.20:8080
    Attendance:
      value:
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        players:
          - age: 9
            age_on: "2027-03-13"
            child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            division: Grade 4
            division_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            erased: false
            external_id: "1001"
            extra_seconds: 0
            family: blue van
            grade: 4
            guest: false
            hidden: false
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            missed_rounds: []
            name: Ada Lindqvist
            school: Maple Co-op
            status: registered
            table: 1
            tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    BoardOdds:
      value:
        rolls: 216
        squares:
          - rolls: 143
            square: 1
    Catalog:
      value:
        boards:
          - board: standard
            dice:
              - 6
              - 6
              - 6
            ends: turns
            fraction_steps: true
            grid:
              - - 1
            max_players: 2
            min_players: 2
            mistakes: zero
            negative_steps: true
            operations:
              - +
            preset: tournament
            scoring: standard
            seconds: 30
            steal: false
        presets:
          - board: standard
            dice:
              - 6
              - 6
              - 6
            ends: turns
            fraction_steps: true
            grid:
              - - 1
            max_players: 2
            min_players: 2
            mistakes: zero
            negative_steps: true
            operations:
              - +
            preset: tournament
            scoring: standard
            seconds: 30
            steal: false
    ChangedGame:
      value:
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        challengeable: true
        ended_early: false
        first_seat: 1
        head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        marks:
          - cell:
              - 1
              - 1
            seat: 1
            square: 14
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        next:
          number: 8
          seat: 2
        open_conflicts: 0
        out: []
        paper: false
        round: 1
        rules:
          board: standard
          dice:
            - 6
            - 6
            - 6
          ends: turns
          fraction_steps: true
          grid:
            - - 1
          max_players: 2
          min_players: 2
          mistakes: zero
          negative_steps: true
          operations:
            - +
          preset: tournament
          scoring: standard
          seconds: 30
          steal: false
        seats:
          - extra_seconds: 0
            name: Ada Lindqvist
            seat: 1
            stand_in: false
        status: playing
        table: 4
        totals:
          - 1
          - 0
        tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        turns:
          - dice:
              - 3
              - 4
              - 2
            explanation: 14 is right, and scores 1 point.
            id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
            marked: true
            number: 1
            points: 1
            seat: 1
            verdict: valid
        version: 1
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        winners: []
    ChangedPlayer:
      value:
        age: 9
        age_on: "2027-03-13"
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        division: Grade 4
        division_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        erased: false
        external_id: "1001"
        extra_seconds: 0
        family: blue van
        grade: 4
        guest: false
        hidden: false
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        missed_rounds: []
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        name: Ada Lindqvist
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        school: Maple Co-op
        status: registered
        table: 1
        tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    ChangedRound:
      value:
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        byes:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        compromises:
          - kind: same_school
            message: Ada Lindqvist and Ben Okafor are from the same school.
            player_ids:
              - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        games:
          - challengeable: true
            ended_early: false
            first_seat: 1
            head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            marks:
              - cell:
                  - 1
                  - 1
                seat: 1
                square: 14
            next:
              number: 8
              seat: 2
            open_conflicts: 0
            out: []
            paper: false
            round: 1
            rules:
              board: standard
              dice:
                - 6
                - 6
                - 6
              ends: turns
              fraction_steps: true
              grid:
                - - 1
              max_players: 2
              min_players: 2
              mistakes: zero
              negative_steps: true
              operations:
                - +
              preset: tournament
              scoring: standard
              seconds: 30
              steal: false
            seats:
              - extra_seconds: 0
                name: Ada Lindqvist
                seat: 1
                stand_in: false
            status: playing
            table: 4
            totals:
              - 1
              - 0
            tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            turns:
              - dice:
                  - 3
                  - 4
                  - 2
                explanation: 14 is right, and scores 1 point.
                id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
                marked: true
                number: 1
                points: 1
                seat: 1
                verdict: valid
            version: 1
            winners: []
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        number: 1
        started: false
        table_notes: []
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        waiting:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    ChangedTournament:
      value:
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        automatic_divisions: true
        created_at: "2027-03-13T09:30:00Z"
        date: "2027-03-13"
        divisions:
          - ages: []
            grades:
              - 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Grade 4
            own_rules: false
            places: 5
            pool: Younger
            room: Library
            rules:
              board: standard
              dice:
                - 6
                - 6
                - 6
              ends: turns
              fraction_steps: true
              grid:
                - - 1
              max_players: 2
              min_players: 2
              mistakes: zero
              negative_steps: true
              operations:
                - +
              preset: tournament
              scoring: standard
              seconds: 30
              steal: false
        final: false
        finished_at: "2027-03-13T09:30:00Z"
        first_turn: balanced
        hold_results: false
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        kind: tournament
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        name: Spring Contig Day
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        odd_player: stand_in
        owner_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        participant_ribbons: false
        places: 3
        player_count: 12
        qualifiers_per_division: 2
        rooms:
          - first_table: 1
            last_table: 12
            name: Library
        round_count: 3
        round_times:
          - "09:00"
        rounds_seated: 1
        rules:
          board: standard
          dice:
            - 6
            - 6
            - 6
          ends: turns
          fraction_steps: true
          grid:
            - - 1
          max_players: 2
          min_players: 2
          mistakes: zero
          negative_steps: true
          operations:
            - +
          preset: tournament
          scoring: standard
          seconds: 30
          steal: false
        school: Maple Co-op
        school_awards:
          by: best
        scorekeepers: 3
        season_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        seed: 20270313
        stand_ins: 1
        table_count: 14
        tiebreaks:
          - wins
        ties: skip
        version: 1
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    CheckedRules:
      value:
        rules:
          board: standard
          dice:
            - 6
            - 6
            - 6
          ends: turns
          fraction_steps: true
          grid:
            - - 1
          max_players: 2
          min_players: 2
          mistakes: zero
          negative_steps: true
          operations:
            - +
          preset: tournament
          scoring: standard
          seconds: 30
          steal: false
        unreachable: []
        warnings: []
    ChildDetails:
      value:
        child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        known:
          - age: 9
            external_id: "1001"
            extra_seconds: 0
            finished: false
            first_date: "2027-03-13"
            games: 3
            grade: 4
            hidden: false
            kind: roster
            known_from: Spring Contig Day
            last_date: "2027-03-13"
            name: Ada Lindqvist
            school: Maple Co-op
            seated: true
        merges:
          - child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            created_at: "2027-03-13T09:30:00Z"
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            merged_name: Ada Lindquist
            name: Ada Lindqvist
    ChildReport:
      value:
        child:
          child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          games: 6
          known_from: Spring Contig Day
          name: Ada Lindqvist
          on_roster: true
        days:
          - date: "2027-03-02"
            tally:
              equations: 9
              found_best: 4
              median_ms: 14200
              missed_passes: 1
              mistakes: 0
              offered: 33
              passes: 1
              points: 24
              timeouts: 0
              turns: 10
              turns_with_move: 10
        examples:
          - best:
              cell:
                - 1
                - 1
              equation: (3+4)×2
              points: 3
              square: 14
            turn:
              dice:
                - 3
                - 4
                - 2
              explanation: 14 is right, and scores 1 point.
              id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
              marked: true
              number: 1
              points: 1
              seat: 1
              verdict: valid
        games:
          - date: "2027-03-02"
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            paper: false
            preset: classic
            score: 31
            seat: 1
            tally:
              equations: 9
              found_best: 4
              median_ms: 14200
              missed_passes: 1
              mistakes: 0
              offered: 33
              passes: 1
              points: 24
              timeouts: 0
              turns: 10
              turns_with_move: 10
        never_used:
          - +
        operations:
          - operation: +
            turns: 7
        season:
          equations: 9
          found_best: 4
          median_ms: 14200
          missed_passes: 1
          mistakes: 0
          offered: 33
          passes: 1
          points: 24
          timeouts: 0
          turns: 10
          turns_with_move: 10
    ComputerMove:
      value:
        did: turn
        game:
          challengeable: true
          ended_early: false
          first_seat: 1
          head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          marks:
            - cell:
                - 1
                - 1
              seat: 1
              square: 14
          next:
            number: 8
            seat: 2
          open_conflicts: 0
          out: []
          paper: false
          round: 1
          rules:
            board: standard
            dice:
              - 6
              - 6
              - 6
            ends: turns
            fraction_steps: true
            grid:
              - - 1
            max_players: 2
            min_players: 2
            mistakes: zero
            negative_steps: true
            operations:
              - +
            preset: tournament
            scoring: standard
            seconds: 30
            steal: false
          seats:
            - extra_seconds: 0
              name: Ada Lindqvist
              seat: 1
              stand_in: false
          status: playing
          table: 4
          totals:
            - 1
            - 0
          tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          turns:
            - dice:
                - 3
                - 4
                - 2
              explanation: 14 is right, and scores 1 point.
              id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
              marked: true
              number: 1
              points: 1
              seat: 1
              verdict: valid
          version: 1
          winners: []
    Copied:
      value:
        automatic_divisions: true
        created_at: "2027-03-13T09:30:00Z"
        date: "2027-03-13"
        divisions:
          - ages: []
            grades:
              - 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Grade 4
            own_rules: false
            places: 5
            pool: Younger
            room: Library
            rules:
              board: standard
              dice:
                - 6
                - 6
                - 6
              ends: turns
              fraction_steps: true
              grid:
                - - 1
              max_players: 2
              min_players: 2
              mistakes: zero
              negative_steps: true
              operations:
                - +
              preset: tournament
              scoring: standard
              seconds: 30
              steal: false
        final: false
        finished_at: "2027-03-13T09:30:00Z"
        first_turn: balanced
        hold_results: false
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        kind: tournament
        name: Spring Contig Day
        odd_player: stand_in
        owner_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        participant_ribbons: false
        places: 3
        player_count: 12
        qualifiers_per_division: 2
        rooms:
          - first_table: 1
            last_table: 12
            name: Library
        round_count: 3
        round_times:
          - "09:00"
        rounds_seated: 1
        rules:
          board: standard
          dice:
            - 6
            - 6
            - 6
          ends: turns
          fraction_steps: true
          grid:
            - - 1
          max_players: 2
          min_players: 2
          mistakes: zero
          negative_steps: true
          operations:
            - +
          preset: tournament
          scoring: standard
          seconds: 30
          steal: false
        school: Maple Co-op
        school_awards:
          by: best
        scorekeepers: 3
        season_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        seed: 20270313
        stand_ins: 1
        table_count: 14
        tiebreaks:
          - wins
        ties: skip
        version: 1
    CreatedAPIKey:
      value:
        created_at: "2027-03-13T09:30:00Z"
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        last_seen_at: "2027-03-13T09:30:00Z"
        name: Results on our website
        read_only: true
        token: contig_4XKQ7M2ZD6HTB3RAW5CJ7NFY2E
    Empty:
      value: {}
    Enrolled:
      value:
        added:
          - age: 9
            chosen: false
            division: Grade 4
            grade: 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Ada Lindqvist
            note: Played 2 rounds, where the usual here is 3.
            pending: add
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rank: 1
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school_place: 1
            status: qualified
            total: 98
            verified: true
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        kept:
          - age: 9
            chosen: false
            division: Grade 4
            grade: 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Ada Lindqvist
            note: Played 2 rounds, where the usual here is 3.
            pending: add
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rank: 1
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school_place: 1
            status: qualified
            total: 98
            verified: true
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        over_quota:
          - children:
              - name: Ben Okafor
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            division: Grade 4
            quota: 2
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        removed:
          - age: 9
            chosen: false
            division: Grade 4
            grade: 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Ada Lindqvist
            note: Played 2 rounds, where the usual here is 3.
            pending: add
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rank: 1
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school_place: 1
            status: qualified
            total: 98
            verified: true
        tied:
          - age: 9
            chosen: false
            division: Grade 4
            grade: 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Ada Lindqvist
            note: Played 2 rounds, where the usual here is 3.
            pending: add
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rank: 1
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school_place: 1
            status: qualified
            total: 98
            verified: true
        updated:
          - age: 9
            chosen: false
            division: Grade 4
            grade: 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Ada Lindqvist
            note: Played 2 rounds, where the usual here is 3.
            pending: add
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rank: 1
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school_place: 1
            status: qualified
            total: 98
            verified: true
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    Erased:
      value:
        age: 9
        age_on: "2027-03-13"
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        division: Grade 4
        division_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        erased: false
        external_id: "1001"
        extra_seconds: 0
        family: blue van
        grade: 4
        guest: false
        hidden: false
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        missed_rounds: []
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        name: Ada Lindqvist
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        school: Maple Co-op
        status: registered
        table: 1
        tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        tournament_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    Forecast:
      value:
        children_alone: 0
        divisions:
          - children: 6
            name: Grade 4
            pool: Younger
        family_games: 0
        mixed_games: 0
        place_ribbons: 6
        rematches: 0
        stand_ins: 1
        tables: 6
    Game:
      value:
        challengeable: true
        ended_early: false
        first_seat: 1
        head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        marks:
          - cell:
              - 1
              - 1
            seat: 1
            square: 14
        next:
          number: 8
          seat: 2
        open_conflicts: 0
        out: []
        paper: false
        round: 1
        rules:
          board: standard
          dice:
            - 6
            - 6
            - 6
          ends: turns
          fraction_steps: true
          grid:
            - - 1
          max_players: 2
          min_players: 2
          mistakes: zero
          negative_steps: true
          operations:
            - +
          preset: tournament
          scoring: standard
          seconds: 30
          steal: false
        seats:
          - extra_seconds: 0
            name: Ada Lindqvist
            seat: 1
            stand_in: false
        status: playing
        table: 4
        totals:
          - 1
          - 0
        tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        turns:
          - dice:
              - 3
              - 4
              - 2
            explanation: 14 is right, and scores 1 point.
            id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
            marked: true
            number: 1
            points: 1
            seat: 1
            verdict: valid
        version: 1
        winners: []
    Hand:
      value:
        game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        game_version: 7
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        raised: true
        raised_at: "2027-03-13T09:30:00Z"
        round: 1
        table: 4
    Health:
      value:
        status: ok
    Hindsight:
      value: {}
    Identity:
      value:
        role: scorekeeper
    Imported:
      value:
        added: 1
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        columns:
          - field: grade
            heading: What grade is your child in?
            number: 2
        corrected: 0
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        players:
          - age: 9
            age_on: "2027-03-13"
            child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            division: Grade 4
            division_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            erased: false
            external_id: "1001"
            extra_seconds: 0
            family: blue van
            grade: 4
            guest: false
            hidden: false
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            missed_rounds: []
            name: Ada Lindqvist
            school: Maple Co-op
            status: registered
            table: 1
            tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        unchanged: 0
        updated: 0
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        warnings:
          - message: This repeats row 4, so the child is added once.
            row: 5
    ImportedSchools:
      value:
        items:
          - contact: R. Vale
            email: vale@example.org
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Maple Co-op
            outcome: added
            own_quota: false
            phone: 555-0100
            quota: 2
            reported_at: "2027-03-13T09:30:00Z"
            row: 2
            source: archive
        warnings:
          - message: This repeats row 4, so the child is added once.
            row: 5
    Invitation:
      value:
        code: 9T2WQ6HZ0C4KDM8XB3RA
        expires_at: "2027-03-13T09:30:00Z"
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    JudgePin:
      value:
        pin: "4071"
    KnownChild:
      value:
        child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        games: 6
        known_from: Spring Contig Day
        name: Ada Lindqvist
        on_roster: true
    LinkedSchool:
      value:
        contact: R. Vale
        email: vale@example.org
        entry_code: 9t2wq6hz0c4kdm8xb3ra7kq4
        entry_url: http://192.168.1.20:8080/entry#code=9t2wq6hz0c4kdm8xb3ra7kq4
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Maple Co-op
        own_quota: false
        phone: 555-0100
        quota: 2
        reported_at: "2027-03-13T09:30:00Z"
        source: archive
    ListAPIKey:
      value:
        items:
          - created_at: "2027-03-13T09:30:00Z"
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            last_seen_at: "2027-03-13T09:30:00Z"
            name: Results on our website
            read_only: true
    ListAccount:
      value:
        items:
          - disabled: false
            email: organizer@example.org
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Room 4 desk
            role: organizer
    ListChildDouble:
      value:
        items:
          - children:
              - child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                games: 6
                known_from: Spring Contig Day
                name: Ada Lindqvist
                on_roster: true
              - child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                games: 6
                known_from: Spring Contig Day
                name: Ada Lindqvist
                on_roster: true
    ListConflict:
      value:
        items:
          - created_at: "2027-03-13T09:30:00Z"
            explanation: The game has gone another way since the tablet last saw it, perhaps on a second tablet.
            game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            held:
              challengeable: true
              ended_early: false
              first_seat: 1
              head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              marks:
                - cell:
                    - 1
                    - 1
                  seat: 1
                  square: 14
              next:
                number: 8
                seat: 2
              open_conflicts: 0
              out: []
              paper: false
              round: 1
              rules:
                board: standard
                dice:
                  - 6
                  - 6
                  - 6
                ends: turns
                fraction_steps: true
                grid:
                  - - 1
                max_players: 2
                min_players: 2
                mistakes: zero
                negative_steps: true
                operations:
                  - +
                preset: tournament
                scoring: standard
                seconds: 30
                steal: false
              seats:
                - extra_seconds: 0
                  name: Ada Lindqvist
                  seat: 1
                  stand_in: false
              status: playing
              table: 4
              totals:
                - 1
                - 0
              tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              turns:
                - dice:
                    - 3
                    - 4
                    - 2
                  explanation: 14 is right, and scores 1 point.
                  id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
                  marked: true
                  number: 1
                  points: 1
                  seat: 1
                  verdict: valid
              version: 1
              winners: []
            held_entries: 3
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            kept: held
            problems: []
            reason: not_after_head
            recorded:
              challengeable: true
              ended_early: false
              first_seat: 1
              head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              marks:
                - cell:
                    - 1
                    - 1
                  seat: 1
                  square: 14
              next:
                number: 8
                seat: 2
              open_conflicts: 0
              out: []
              paper: false
              round: 1
              rules:
                board: standard
                dice:
                  - 6
                  - 6
                  - 6
                ends: turns
                fraction_steps: true
                grid:
                  - - 1
                max_players: 2
                min_players: 2
                mistakes: zero
                negative_steps: true
                operations:
                  - +
                preset: tournament
                scoring: standard
                seconds: 30
                steal: false
              seats:
                - extra_seconds: 0
                  name: Ada Lindqvist
                  seat: 1
                  stand_in: false
              status: playing
              table: 4
              totals:
                - 1
                - 0
              tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              turns:
                - dice:
                    - 3
                    - 4
                    - 2
                  explanation: 14 is right, and scores 1 point.
                  id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
                  marked: true
                  number: 1
                  points: 1
                  seat: 1
                  verdict: valid
              version: 1
              winners: []
            resolved_at: "2027-03-13T09:30:00Z"
            round: 1
            table: 4
    ListDouble:
      value:
        items:
          - player_ids:
              - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    ListEntry:
      value:
        items:
          - actor:
              role: organizer
            at: "2027-03-13T09:30:00Z"
            body: {}
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            kind: turn
            standing: applied
    ListGame:
      value:
        items:
          - challengeable: true
            ended_early: false
            first_seat: 1
            head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            marks:
              - cell:
                  - 1
                  - 1
                seat: 1
                square: 14
            next:
              number: 8
              seat: 2
            open_conflicts: 0
            out: []
            paper: false
            round: 1
            rules:
              board: standard
              dice:
                - 6
                - 6
                - 6
              ends: turns
              fraction_steps: true
              grid:
                - - 1
              max_players: 2
              min_players: 2
              mistakes: zero
              negative_steps: true
              operations:
                - +
              preset: tournament
              scoring: standard
              seconds: 30
              steal: false
            seats:
              - extra_seconds: 0
                name: Ada Lindqvist
                seat: 1
                stand_in: false
            status: playing
            table: 4
            totals:
              - 1
              - 0
            tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            turns:
              - dice:
                  - 3
                  - 4
                  - 2
                explanation: 14 is right, and scores 1 point.
                id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
                marked: true
                number: 1
                points: 1
                seat: 1
                verdict: valid
            version: 1
            winners: []
    ListHand:
      value:
        items:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            game_version: 7
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            raised: true
            raised_at: "2027-03-13T09:30:00Z"
            round: 1
            table: 4
    ListJournal:
      value:
        items:
          - child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            games:
              - date: "2027-01-12"
                game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                opponents:
                  - name: Ben Okafor
                    score: 27
                round: 1
                score: 31
                tournament: Practice on January 12, 2027
                tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                won: true
            name: Ada Lindqvist
    ListLinkedSchool:
      value:
        items:
          - contact: R. Vale
            email: vale@example.org
            entry_code: 9t2wq6hz0c4kdm8xb3ra7kq4
            entry_url: http://192.168.1.20:8080/entry#code=9t2wq6hz0c4kdm8xb3ra7kq4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Maple Co-op
            own_quota: false
            phone: 555-0100
            quota: 2
            reported_at: "2027-03-13T09:30:00Z"
            source: archive
    ListMatchedChild:
      value:
        items:
          - child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            games: 6
            known_from: Spring Contig Day
            name: Ada Lindqvist
            on_roster: true
            same: true
    ListOrganizer:
      value:
        items:
          - email: second@example.org
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Front desk
            owner: false
    ListPass:
      value:
        items:
          - code: 7KQ4M2XD
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            last_seen_at: "2027-03-13T09:30:00Z"
            role: scorekeeper
            scored_by: adult
            tables:
              - 4
            tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            url: http://192.168.1.20:8080/score#code=7KQ4M2XD
    ListPlayer:
      value:
        items:
          - age: 9
            age_on: "2027-03-13"
            child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            division: Grade 4
            division_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            erased: false
            external_id: "1001"
            extra_seconds: 0
            family: blue van
            grade: 4
            guest: false
            hidden: false
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            missed_rounds: []
            name: Ada Lindqvist
            school: Maple Co-op
            status: registered
            table: 1
            tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    ListPlayoff:
      value:
        items:
          - created_at: "2027-03-13T09:30:00Z"
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            lapsed: false
            player_ids:
              - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    ListPracticeLink:
      value:
        items:
          - code: 7KQ4M2XD9B
            created_at: "2027-03-13T09:30:00Z"
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Tuesday club
            url: http://192.168.1.20:8080/practice#code=7KQ4M2XD9B
    ListProgress:
      value:
        items:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            hand_raised: false
            in_conflict: false
            score:
              paper: false
              status: playing
              totals:
                - 31
                - 28
              version: 12
    ListQualifier:
      value:
        items:
          - age: 9
            chosen: false
            division: Grade 4
            grade: 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Ada Lindqvist
            note: Played 2 rounds, where the usual here is 3.
            pending: add
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rank: 1
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school_place: 1
            status: qualified
            total: 98
            verified: true
    ListRaceDeckSummary:
      value:
        items:
          - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Capitals
            size: 1
    ListRaceSpecial:
      value:
        items:
          - effect: forward
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            instruction: Go forward 5 squares.
            text: Rocket boots!
    ListRecordedMerge:
      value:
        items:
          - child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            created_at: "2027-03-13T09:30:00Z"
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            merged_name: Ada Lindquist
            name: Ada Lindqvist
    ListSavedBoard:
      value:
        items:
          - dice:
              - 6
              - 6
              - 6
            grid:
              - - 1
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Evens
            operations:
              - +
    ListSheet:
      value:
        items:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            number: 104
            paper: false
            round: 1
            round_started: true
            seats:
              - name: Ada Lindqvist
            status: playing
            table: 4
            totals:
              - 31
              - 28
            version: 12
    ListSheetToRecount:
      value:
        items:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            player_ids:
              - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 1
            sheet: 104
            table: 4
            totals:
              - 31
              - 28
            version: 1
    ListSolution:
      value:
        items:
          - equations:
              - ""
            square: 14
    ListTournament:
      value:
        items:
          - automatic_divisions: true
            created_at: "2027-03-13T09:30:00Z"
            date: "2027-03-13"
            divisions:
              - ages: []
                grades:
                  - 4
                id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                name: Grade 4
                own_rules: false
                places: 5
                pool: Younger
                room: Library
                rules:
                  board: standard
                  dice:
                    - 6
                    - 6
                    - 6
                  ends: turns
                  fraction_steps: true
                  grid:
                    - - 1
                  max_players: 2
                  min_players: 2
                  mistakes: zero
                  negative_steps: true
                  operations:
                    - +
                  preset: tournament
                  scoring: standard
                  seconds: 30
                  steal: false
            final: false
            finished_at: "2027-03-13T09:30:00Z"
            first_turn: balanced
            hold_results: false
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            kind: tournament
            name: Spring Contig Day
            odd_player: stand_in
            owner_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            participant_ribbons: false
            places: 3
            player_count: 12
            qualifiers_per_division: 2
            rooms:
              - first_table: 1
                last_table: 12
                name: Library
            round_count: 3
            round_times:
              - "09:00"
            rounds_seated: 1
            rules:
              board: standard
              dice:
                - 6
                - 6
                - 6
              ends: turns
              fraction_steps: true
              grid:
                - - 1
              max_players: 2
              min_players: 2
              mistakes: zero
              negative_steps: true
              operations:
                - +
              preset: tournament
              scoring: standard
              seconds: 30
              steal: false
            school: Maple Co-op
            school_awards:
              by: best
            scorekeepers: 3
            season_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            seed: 20270313
            stand_ins: 1
            table_count: 14
            tiebreaks:
              - wins
            ties: skip
            version: 1
    MergedChild:
      value:
        child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        games: 6
        known_from: Spring Contig Day
        merge_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Ada Lindqvist
        on_roster: true
    MergedPlayer:
      value:
        age: 9
        age_on: "2027-03-13"
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        division: Grade 4
        division_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        erased: false
        external_id: "1001"
        extra_seconds: 0
        family: blue van
        grade: 4
        guest: false
        hidden: false
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        merge_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        missed_rounds: []
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        name: Ada Lindqvist
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        rounds:
          - counts:
              partners:
                - name: Ben Okafor
                  player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              points: 31
              table: 4
            round: 1
        school: Maple Co-op
        status: registered
        table: 1
        tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    Notes:
      value:
        printed_address: http://192.168.1.20:8080
        ticks:
          - shared:3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3:59
    Notice:
      value:
        closed: false
        closes_on: "2027-04-03"
        text: Bring a pencil and a packed lunch.
        times: Check-in 8:30, ribbons at noon
        venue: Valley Hall, 12 Mill Road
    NumberFacts:
      value:
        number: 216
        of: 216
        on_board: true
        rolls:
          - dice:
              - 1
              - 1
              - 1
            equations:
              - 6×6×6
            ways: 6
        ways: 1
        why: []
    Organizer:
      value:
        email: second@example.org
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Front desk
        owner: false
    OurWinners:
      value:
        children:
          - age: 9
            division: Grade 4
            external_id: "1002"
            extra_seconds: 0
            grade: 4
            hidden: false
            name: Ada Lindqvist
            place: 1
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            total: 98
        unplaced: []
    Outcome:
      value:
        head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        next:
          number: 8
          seat: 2
        status: playing
        totals:
          - 1
          - 0
        turn:
          dice:
            - 3
            - 4
            - 2
          explanation: 14 is right, and scores 1 point.
          id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
          marked: true
          number: 1
          points: 1
          seat: 1
          verdict: valid
        version: 1
        winners: []
    Overview:
      value:
        divisions:
          - name: Grade 4
            rows:
              - age: 9
                chosen: false
                division: Grade 4
                grade: 4
                id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                name: Ada Lindqvist
                note: Played 2 rounds, where the usual here is 3.
                pending: add
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                rank: 1
                school: Maple Co-op
                school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                school_place: 1
                status: qualified
                total: 98
                verified: true
        items:
          - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Maple Co-op
            own_quota: false
            quota: 2
            reported_at: "2027-03-13T09:30:00Z"
            results:
              - age: 9
                chosen: false
                division: Grade 4
                grade: 4
                id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                name: Ada Lindqvist
                note: Played 2 rounds, where the usual here is 3.
                pending: add
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                rank: 1
                school: Maple Co-op
                school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                school_place: 1
                status: qualified
                total: 98
                verified: true
            source: archive
            verification: verified
        lookalikes:
          - names:
              - St. Mary's
              - Saint Mary School
            school_ids:
              - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        over_quota:
          - children:
              - name: Ben Okafor
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            division: Grade 4
            quota: 2
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        waiting:
          - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Maple Co-op
            own_quota: false
            quota: 2
            reported_at: "2027-03-13T09:30:00Z"
            source: archive
    PageAuditLine:
      value:
        items:
          - action: player_changed
            actor:
              role: organizer
            at: "2027-03-13T09:30:00Z"
            changes:
              - field: status
            players:
              - name: Ben Okafor
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    PageKnownChild:
      value:
        items:
          - child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            games: 6
            known_from: Spring Contig Day
            name: Ada Lindqvist
            on_roster: true
    PageListedGame:
      value:
        items:
          - created_at: "2027-03-13T09:30:00Z"
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            names:
              - Ada
              - Ben
            preset: classic
            status: complete
            totals:
              - 31
              - 28
            winners:
              - 1
    PageRaceSummary:
      value:
        items:
          - deck_name: Easy times tables
            finished: false
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            played_at: "2027-03-13T09:30:00Z"
            players:
              - ""
    PageSeason:
      value:
        items:
          - child_count: 12
            created_at: "2027-03-13T09:30:00Z"
            day_count: 6
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Maple Math Club, 2026–27
            owner_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school: Maple Co-op
    PageTournament:
      value:
        items:
          - automatic_divisions: true
            created_at: "2027-03-13T09:30:00Z"
            date: "2027-03-13"
            divisions:
              - ages: []
                grades:
                  - 4
                id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                name: Grade 4
                own_rules: false
                places: 5
                pool: Younger
                room: Library
                rules:
                  board: standard
                  dice:
                    - 6
                    - 6
                    - 6
                  ends: turns
                  fraction_steps: true
                  grid:
                    - - 1
                  max_players: 2
                  min_players: 2
                  mistakes: zero
                  negative_steps: true
                  operations:
                    - +
                  preset: tournament
                  scoring: standard
                  seconds: 30
                  steal: false
            final: false
            finished_at: "2027-03-13T09:30:00Z"
            first_turn: balanced
            hold_results: false
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            kind: tournament
            name: Spring Contig Day
            odd_player: stand_in
            owner_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            participant_ribbons: false
            places: 3
            player_count: 12
            qualifiers_per_division: 2
            rooms:
              - first_table: 1
                last_table: 12
                name: Library
            round_count: 3
            round_times:
              - "09:00"
            rounds_seated: 1
            rules:
              board: standard
              dice:
                - 6
                - 6
                - 6
              ends: turns
              fraction_steps: true
              grid:
                - - 1
              max_players: 2
              min_players: 2
              mistakes: zero
              negative_steps: true
              operations:
                - +
              preset: tournament
              scoring: standard
              seconds: 30
              steal: false
            school: Maple Co-op
            school_awards:
              by: best
            scorekeepers: 3
            season_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            seed: 20270313
            stand_ins: 1
            table_count: 14
            tiebreaks:
              - wins
            ties: skip
            version: 1
    Pass:
      value:
        code: 7KQ4M2XD
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        last_seen_at: "2027-03-13T09:30:00Z"
        role: scorekeeper
        scored_by: adult
        tables:
          - 4
        tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        url: http://192.168.1.20:8080/score#code=7KQ4M2XD
    Player:
      value:
        age: 9
        age_on: "2027-03-13"
        child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        division: Grade 4
        division_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        erased: false
        external_id: "1001"
        extra_seconds: 0
        family: blue van
        grade: 4
        guest: false
        hidden: false
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        missed_rounds: []
        name: Ada Lindqvist
        school: Maple Co-op
        status: registered
        table: 1
        tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    Playoff:
      value:
        created_at: "2027-03-13T09:30:00Z"
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        lapsed: false
        player_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    PracticeLink:
      value:
        code: 7KQ4M2XD9B
        created_at: "2027-03-13T09:30:00Z"
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Tuesday club
        url: http://192.168.1.20:8080/practice#code=7KQ4M2XD9B
    Problem:
      value:
        code: bad_dice
        detail: A die with 6 faces cannot show 7.
        status: 422
        title: Unprocessable Entity
        type: about:blank
    PublicLink:
      value:
        slug: 9t2wq6hz0c4kdm8xb3ra7kq4
        url: http://192.168.1.20:8080/public/9t2wq6hz0c4kdm8xb3ra7kq4
    PublicRound:
      value:
        bye_names:
          - Cy M.
        byes:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        games:
          - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 1
            seats:
              - name: Ada L.
                seat: 1
                stand_in: false
            status: playing
            table: 4
            totals:
              - 1
        number: 1
        started: true
    PublicStandings:
      value:
        divisions:
          - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Grade 4
            rows:
              - decided_by: wins
                name: Ada L.
                place: 1
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                ribbon: first
                round_scores:
                  - 1
                total: 59
        final: false
        hold_results: false
        note: "Provisional: 1 game is not finished (round 2 table 4)."
        provisional: true
    PublicTournament:
      value:
        date: "2027-03-13"
        final: false
        name: Spring Contig Day
        round_count: 3
        round_times:
          - "09:00"
        rounds_seated: 3
    PublicUpdate:
      value:
        scores:
          divisions:
            - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              name: Grade 4
              rows:
                - child: 0
                  round_scores:
                    - 1
                  total: 59
          final: false
          hold_results: false
          rounds:
            - started: true
              statuses:
                - ready
              totals:
                - - 1
        version: 5d41402abc4b2a76b9719d91.7d793037a0760186574b0282
    Qualifier:
      value:
        age: 9
        chosen: false
        division: Grade 4
        grade: 4
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Ada Lindqvist
        note: Played 2 rounds, where the usual here is 3.
        pending: add
        player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        rank: 1
        school: Maple Co-op
        school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        school_place: 1
        status: qualified
        total: 98
        verified: true
    Race:
      value:
        deck_name: Easy times tables
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        oracles:
          - 1
        positions:
          - 1
        seats:
          - asked: 1
            missed:
              - answer: "42"
                text: 6 × 7
            misses_turn: false
            name: Ada
            right: 1
            seat: 1
        seconds: 10
        signs: false
        start_is_question: false
        track:
          - start
        version: 1
        winner: 1
    RaceDeck:
      value:
        name: Capitals
        questions:
          - answer: "42"
            text: 6 × 7
    RaceKit:
      value:
        decks:
          - about: 2, 3, 4 and 5 times
            id: easy
            name: Easy times tables
            questions:
              - answer: "42"
                text: 6 × 7
        specials:
          - effect: forward
            instruction: Go forward 5 squares.
            text: Rocket boots!
        track:
          - start
    RaceSpecial:
      value:
        effect: forward
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        instruction: Go forward 5 squares.
        text: Rocket boots!
    Received:
      value:
        changes:
          - division: Grade 4
            from: qualified
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Ben Okafor
            school: Maple Co-op
            to: alternate
        items:
          - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Maple Co-op
            own_quota: false
            quota: 2
            reported_at: "2027-03-13T09:30:00Z"
            results:
              - age: 9
                chosen: false
                division: Grade 4
                grade: 4
                id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                name: Ada Lindqvist
                note: Played 2 rounds, where the usual here is 3.
                pending: add
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                rank: 1
                school: Maple Co-op
                school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                school_place: 1
                status: qualified
                total: 98
                verified: true
            source: archive
            verification: verified
        respelled:
          - from: Isabel Marquez
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school: Maple Co-op
            to: Isabel Márquez
        warnings:
          - message: This repeats row 4, so the child is added once.
            row: 5
    Replaced:
      value:
        alternate:
          age: 9
          chosen: false
          division: Grade 4
          grade: 4
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          name: Ada Lindqvist
          note: Played 2 rounds, where the usual here is 3.
          pending: add
          player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          rank: 1
          school: Maple Co-op
          school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          school_place: 1
          status: qualified
          total: 98
          verified: true
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        declined:
          age: 9
          chosen: false
          division: Grade 4
          grade: 4
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          name: Ada Lindqvist
          note: Played 2 rounds, where the usual here is 3.
          pending: add
          player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          rank: 1
          school: Maple Co-op
          school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          school_place: 1
          status: qualified
          total: 98
          verified: true
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        over_quota:
          - children:
              - name: Ben Okafor
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            division: Grade 4
            quota: 2
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    Replay:
      value:
        game:
          challengeable: true
          ended_early: false
          first_seat: 1
          head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          marks:
            - cell:
                - 1
                - 1
              seat: 1
              square: 14
          next:
            number: 8
            seat: 2
          open_conflicts: 0
          out: []
          paper: false
          round: 1
          rules:
            board: standard
            dice:
              - 6
              - 6
              - 6
            ends: turns
            fraction_steps: true
            grid:
              - - 1
            max_players: 2
            min_players: 2
            mistakes: zero
            negative_steps: true
            operations:
              - +
            preset: tournament
            scoring: standard
            seconds: 30
            steal: false
          seats:
            - extra_seconds: 0
              name: Ada Lindqvist
              seat: 1
              stand_in: false
          status: playing
          table: 4
          totals:
            - 1
            - 0
          tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          turns:
            - dice:
                - 3
                - 4
                - 2
              explanation: 14 is right, and scores 1 point.
              id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
              marked: true
              number: 1
              points: 1
              seat: 1
              verdict: valid
          version: 1
          winners: []
        steps:
          - best:
              - cell:
                  - 1
                  - 1
                equation: (3+4)×2
                points: 3
                square: 14
            found_best: true
            marks_before: 0
            turn:
              dice:
                - 3
                - 4
                - 2
              explanation: 14 is right, and scores 1 point.
              id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
              marked: true
              number: 1
              points: 1
              seat: 1
              verdict: valid
    Reseating:
      value:
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    Resolved:
      value:
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        created_at: "2027-03-13T09:30:00Z"
        displaced:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        explanation: The game has gone another way since the tablet last saw it, perhaps on a second tablet.
        game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        held:
          challengeable: true
          ended_early: false
          first_seat: 1
          head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          marks:
            - cell:
                - 1
                - 1
              seat: 1
              square: 14
          next:
            number: 8
            seat: 2
          open_conflicts: 0
          out: []
          paper: false
          round: 1
          rules:
            board: standard
            dice:
              - 6
              - 6
              - 6
            ends: turns
            fraction_steps: true
            grid:
              - - 1
            max_players: 2
            min_players: 2
            mistakes: zero
            negative_steps: true
            operations:
              - +
            preset: tournament
            scoring: standard
            seconds: 30
            steal: false
          seats:
            - extra_seconds: 0
              name: Ada Lindqvist
              seat: 1
              stand_in: false
          status: playing
          table: 4
          totals:
            - 1
            - 0
          tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          turns:
            - dice:
                - 3
                - 4
                - 2
              explanation: 14 is right, and scores 1 point.
              id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
              marked: true
              number: 1
              points: 1
              seat: 1
              verdict: valid
          version: 1
          winners: []
        held_entries: 3
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        kept: held
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        problems: []
        reason: not_after_head
        recorded:
          challengeable: true
          ended_early: false
          first_seat: 1
          head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          marks:
            - cell:
                - 1
                - 1
              seat: 1
              square: 14
          next:
            number: 8
            seat: 2
          open_conflicts: 0
          out: []
          paper: false
          round: 1
          rules:
            board: standard
            dice:
              - 6
              - 6
              - 6
            ends: turns
            fraction_steps: true
            grid:
              - - 1
            max_players: 2
            min_players: 2
            mistakes: zero
            negative_steps: true
            operations:
              - +
            preset: tournament
            scoring: standard
            seconds: 30
            steal: false
          seats:
            - extra_seconds: 0
              name: Ada Lindqvist
              seat: 1
              stand_in: false
          status: playing
          table: 4
          totals:
            - 1
            - 0
          tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          turns:
            - dice:
                - 3
                - 4
                - 2
              explanation: 14 is right, and scores 1 point.
              id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
              marked: true
              number: 1
              points: 1
              seat: 1
              verdict: valid
          version: 1
          winners: []
        resolved_at: "2027-03-13T09:30:00Z"
        round: 1
        table: 4
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    Restored:
      value:
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Spring Contig Day
    RestoredGame:
      value:
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        challengeable: true
        displaced:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        ended_early: false
        first_seat: 1
        head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        marks:
          - cell:
              - 1
              - 1
            seat: 1
            square: 14
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        next:
          number: 8
          seat: 2
        open_conflicts: 0
        out: []
        paper: false
        round: 1
        rules:
          board: standard
          dice:
            - 6
            - 6
            - 6
          ends: turns
          fraction_steps: true
          grid:
            - - 1
          max_players: 2
          min_players: 2
          mistakes: zero
          negative_steps: true
          operations:
            - +
          preset: tournament
          scoring: standard
          seconds: 30
          steal: false
        seats:
          - extra_seconds: 0
            name: Ada Lindqvist
            seat: 1
            stand_in: false
        status: playing
        table: 4
        totals:
          - 1
          - 0
        tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        turns:
          - dice:
              - 3
              - 4
              - 2
            explanation: 14 is right, and scores 1 point.
            id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
            marked: true
            number: 1
            points: 1
            seat: 1
            verdict: valid
        version: 1
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        winners: []
    RosterPreview:
      value:
        children:
          - age: 9
            division: Juniors
            external_id: "1001"
            extra_seconds: 0
            grade: 4
            hidden: false
            known: false
            name: Ada Lindqvist
            reserve: false
            row: 2
            school: Maple Co-op
            updated: false
        columns:
          - field: grade
            heading: What grade is your child in?
            number: 2
        no_longer_listed:
          - age: 9
            grade: 4
            name: Ada Lindquist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school: Maple Co-op
        problems:
          - message: This repeats row 4, so the child is added once.
            row: 5
        warnings:
          - message: This repeats row 4, so the child is added once.
            row: 5
        worksheets:
          - name: Sign-ups
            read: true
            rows:
              - cells:
                  - column: 1
                    text: Ada Lindqvist
                number: 2
    Round:
      value:
        byes:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        compromises:
          - kind: same_school
            message: Ada Lindqvist and Ben Okafor are from the same school.
            player_ids:
              - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        games:
          - challengeable: true
            ended_early: false
            first_seat: 1
            head: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            marks:
              - cell:
                  - 1
                  - 1
                seat: 1
                square: 14
            next:
              number: 8
              seat: 2
            open_conflicts: 0
            out: []
            paper: false
            round: 1
            rules:
              board: standard
              dice:
                - 6
                - 6
                - 6
              ends: turns
              fraction_steps: true
              grid:
                - - 1
              max_players: 2
              min_players: 2
              mistakes: zero
              negative_steps: true
              operations:
                - +
              preset: tournament
              scoring: standard
              seconds: 30
              steal: false
            seats:
              - extra_seconds: 0
                name: Ada Lindqvist
                seat: 1
                stand_in: false
            status: playing
            table: 4
            totals:
              - 1
              - 0
            tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            turns:
              - dice:
                  - 3
                  - 4
                  - 2
                explanation: 14 is right, and scores 1 point.
                id: 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
                marked: true
                number: 1
                points: 1
                seat: 1
                verdict: valid
            version: 1
            winners: []
        number: 1
        started: false
        table_notes: []
        waiting:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
    SavedBoard:
      value:
        dice:
          - 6
          - 6
          - 6
        grid:
          - - 1
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Evens
        operations:
          - +
    SchoolEntry:
      value:
        date: "2027-04-17"
        final: false
        hold_results: false
        notice:
          closed: false
          closes_on: "2027-04-03"
          text: Bring a pencil and a packed lunch.
          times: Check-in 8:30, ribbons at noon
          venue: Valley Hall, 12 Mill Road
        regional:
          - decided_by: wins
            division: Grade 4
            name: Ada Lindqvist
            notes: []
            place: 1
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            ribbon: first
            round_scores:
              - 1
            tied_with: 0
            total: 59
            wins: 2
        round_times:
          - "09:00"
          - "09:25"
        school:
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          name: Maple Co-op
          own_quota: false
          quota: 2
          reported_at: "2027-03-13T09:30:00Z"
          results:
            - age: 9
              chosen: false
              division: Grade 4
              grade: 4
              id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              name: Ada Lindqvist
              note: Played 2 rounds, where the usual here is 3.
              pending: add
              player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              rank: 1
              school: Maple Co-op
              school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              school_place: 1
              status: qualified
              total: 98
              verified: true
          source: archive
          verification: verified
        seats:
          - division: Grade 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rounds:
              - bye: false
                room: Library
                round: 1
                table: 4
                time: "09:25"
        tournament: Valley Regional
    SchoolNews:
      value:
        over_quota:
          - children:
              - name: Ben Okafor
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            division: Grade 4
            quota: 2
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        still_seated:
          - age: 9
            chosen: false
            division: Grade 4
            grade: 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Ada Lindqvist
            note: Played 2 rounds, where the usual here is 3.
            pending: add
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rank: 1
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school_place: 1
            status: qualified
            total: 98
            verified: true
        withdrawals:
          - at: "2027-03-13T09:30:00Z"
            child:
              age: 9
              chosen: false
              division: Grade 4
              grade: 4
              id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              name: Ada Lindqvist
              note: Played 2 rounds, where the usual here is 3.
              pending: add
              player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              rank: 1
              school: Maple Co-op
              school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              school_place: 1
              status: qualified
              total: 98
              verified: true
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            substitute:
              age: 9
              chosen: false
              division: Grade 4
              grade: 4
              id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              name: Ada Lindqvist
              note: Played 2 rounds, where the usual here is 3.
              pending: add
              player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              rank: 1
              school: Maple Co-op
              school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              school_place: 1
              status: qualified
              total: 98
              verified: true
    SchoolResults:
      value:
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Maple Co-op
        own_quota: false
        quota: 2
        reported_at: "2027-03-13T09:30:00Z"
        results:
          - age: 9
            chosen: false
            division: Grade 4
            grade: 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Ada Lindqvist
            note: Played 2 rounds, where the usual here is 3.
            pending: add
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rank: 1
            school: Maple Co-op
            school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            school_place: 1
            status: qualified
            total: 98
            verified: true
        source: archive
        verification: verified
    SchoolStandings:
      value:
        final: true
        note: Final.
        schools:
          - children:
              - decided_by: wins
                division: Grade 4
                name: Ada Lindqvist
                notes: []
                place: 1
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                ribbon: first
                round_scores:
                  - 1
                tied_with: 0
                total: 59
                wins: 2
            mean: 93.5
            name: Maple Co-op
            place: 1
            played: 6
            ribbons: 2
            total: 561
    SchoolSubstituted:
      value:
        alternate:
          age: 9
          chosen: false
          division: Grade 4
          grade: 4
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          name: Ada Lindqvist
          note: Played 2 rounds, where the usual here is 3.
          pending: add
          player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          rank: 1
          school: Maple Co-op
          school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          school_place: 1
          status: qualified
          total: 98
          verified: true
        declined:
          age: 9
          chosen: false
          division: Grade 4
          grade: 4
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          name: Ada Lindqvist
          note: Played 2 rounds, where the usual here is 3.
          pending: add
          player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          rank: 1
          school: Maple Co-op
          school_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          school_place: 1
          status: qualified
          total: 98
          verified: true
        seats:
          - division: Grade 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            rounds:
              - bye: false
                room: Library
                round: 1
                table: 4
                time: "09:25"
        see_desk: false
    ScoredSheet:
      value:
        differences:
          - number: 7
            points: 2
            written: 3
        totals:
          - 31
          - 28
        version: 2
    Season:
      value:
        child_count: 12
        created_at: "2027-03-13T09:30:00Z"
        day_count: 6
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        name: Maple Math Club, 2026–27
        owner_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        school: Maple Co-op
    SeasonStandings:
      value:
        divisions:
          - name: Grade 4
            rows:
              - child_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                games: 4
                mean: 29.5
                name: Ada Lindqvist
                place: 1
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                total: 118
                wins: 3
    ServerStatus:
      value:
        can_stop: false
        notices:
          - code: disk_low
            detail: The computer that runs Contig has only 212 MB of room left on its disk.
            severity: failure
    Session:
      value:
        expires_at: "2027-03-13T09:30:00Z"
        token: eyJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl
    Standings:
      value:
        divisions:
          - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Grade 4
            places: 3
            rows:
              - decided_by: wins
                game_ids:
                  - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                guest: false
                name: Ada Lindqvist
                notes: []
                place: 1
                player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                ribbon: first
                round_scores:
                  - 1
                school: Maple Co-op
                status: checked_in
                tie_notes:
                  - Shares 2nd place with 1 other child.
                tied_with: 0
                total: 59
                verified: true
                wins: 2
        final: false
        note: "Provisional: 1 game is not finished (round 2 table 4)."
        open_conflicts: 0
        open_games:
          - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        provisional: true
        schools:
          - award: true
            counted:
              - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Maple Co-op
            notes: []
            place: 1
            score: 281
            tied_with: 0
    Stopping:
      value:
        play_under_way: false
    Surroundings:
      value:
        games:
          - id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            version: 1
        name: 7F3A
        now: "2027-03-13T09:30:00Z"
        others:
          - last_seen_at: "2027-03-13T09:30:00Z"
            name: 7F3A
            table: 4
        tables:
          - 1
          - 2
          - 3
          - 4
    Todo:
      value:
        cards:
          - id: opaque
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        discard:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            id: opaque
            round: 2
            sheet: 131
            table: 4
        print:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            id: opaque
            reason: new
            round: 2
            sheet: 131
            table: 4
        tell:
          - bye: false
            from_table: 4
            id: opaque
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        waiting:
          - id: opaque
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
    Tournament:
      value:
        automatic_divisions: true
        created_at: "2027-03-13T09:30:00Z"
        date: "2027-03-13"
        divisions:
          - ages: []
            grades:
              - 4
            id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            name: Grade 4
            own_rules: false
            places: 5
            pool: Younger
            room: Library
            rules:
              board: standard
              dice:
                - 6
                - 6
                - 6
              ends: turns
              fraction_steps: true
              grid:
                - - 1
              max_players: 2
              min_players: 2
              mistakes: zero
              negative_steps: true
              operations:
                - +
              preset: tournament
              scoring: standard
              seconds: 30
              steal: false
        final: false
        finished_at: "2027-03-13T09:30:00Z"
        first_turn: balanced
        hold_results: false
        id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        kind: tournament
        name: Spring Contig Day
        odd_player: stand_in
        owner_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        participant_ribbons: false
        places: 3
        player_count: 12
        qualifiers_per_division: 2
        rooms:
          - first_table: 1
            last_table: 12
            name: Library
        round_count: 3
        round_times:
          - "09:00"
        rounds_seated: 1
        rules:
          board: standard
          dice:
            - 6
            - 6
            - 6
          ends: turns
          fraction_steps: true
          grid:
            - - 1
          max_players: 2
          min_players: 2
          mistakes: zero
          negative_steps: true
          operations:
            - +
          preset: tournament
          scoring: standard
          seconds: 30
          steal: false
        school: Maple Co-op
        school_awards:
          by: best
        scorekeepers: 3
        season_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        seed: 20270313
        stand_ins: 1
        table_count: 14
        tiebreaks:
          - wins
        ties: skip
        version: 1
    Undoable:
      value:
        depth: 3
    Undone:
      value:
        assumed_begun:
          - game_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            table: 4
        left_waiting:
          - name: Ben Okafor
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
        moved:
          - bye: false
            from_table: 4
            name: Ada Lindqvist
            player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            round: 2
            to_table: 6
        new_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
        undone:
          action: player_changed
          created_at: "2027-03-13T09:30:00Z"
          description: Ada Lindqvist was marked absent.
          id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          player_ids:
            - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          round: 2
        voided_game_ids:
          - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
  schemas:
    APIKey:
      properties:
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        last_seen_at:
          description: When it was last used, to within a minute.
          format: date-time
          type:
            - string
            - "null"
        name:
          examples:
            - Results on our website
          type: string
        read_only:
          examples:
            - true
          type: boolean
      required:
        - id
        - name
        - read_only
        - created_at
        - last_seen_at
      type: object
    Account:
      properties:
        disabled:
          description: It cannot sign in, and its API keys and practice links do not work.
          examples:
            - false
          type: boolean
        email:
          examples:
            - organizer@example.org
          type: string
        id:
          format: uuid
          type: string
        name:
          examples:
            - Room 4 desk
          type: string
        role:
          enum:
            - admin
            - organizer
          examples:
            - organizer
          type: string
      required:
        - id
        - email
        - name
        - role
        - disabled
      type: object
    AccountPatch:
      additionalProperties: false
      properties:
        disabled:
          description: True signs it out, and stops its API keys and practice links until it is enabled again. Its tournaments go on, with their passes and links.
          type: boolean
        role:
          enum:
            - admin
            - organizer
          type: string
      type: object
    Actor:
      properties:
        id:
          description: The account, the pass, the school or the practice link. Left out for what came from an archive.
          format: uuid
          type: string
        name:
          description: The name of an account, a school or a practice link.
          examples:
            - Room 4 desk
          type: string
        role:
          enum:
            - admin
            - organizer
            - scorekeeper
            - school
            - practice
            - check_in
          examples:
            - organizer
          type: string
        tables:
          description: A pass's tables.
          examples:
            - - 4
          items:
            format: int64
            type: integer
          type: array
      required:
        - role
      type: object
    Address:
      properties:
        local_only:
          description: No other device can open it.
          examples:
            - false
          type: boolean
        networks:
          description: Those that the server's computer is on, if the caller may choose among them.
          items:
            $ref: "#/components/schemas/Network"
          type: array
        now:
          description: The server's clock, to compare a pass's last_seen_at with.
          format: date-time
          type: string
        url:
          description: What every link starts with today. On a laptop it can change with the network.
          examples:
            - http://192.168.1.20:8080
          type: string
      required:
        - url
        - local_only
        - now
      type: object
    AddressChoice:
      additionalProperties: false
      properties:
        url:
          description: That of one of the networks. Empty leaves the choice to the server.
          maxLength: 200
          type: string
      required:
        - url
      type: object
    Appearance:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        external_id:
          examples:
            - "1001"
          type: string
        extra_seconds:
          examples:
            - 0
          format: int64
          type: integer
        finished:
          examples:
            - false
          type: boolean
        first_date:
          examples:
            - "2027-03-13"
          format: date
          type: string
        games:
          description: Those with turns or totals.
          examples:
            - 3
          format: int64
          type: integer
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        hidden:
          examples:
            - false
          type: boolean
        kind:
          enum:
            - roster
            - results
            - practice
            - race
          examples:
            - roster
          type: string
        known_from:
          description: The tournament, season or practice link. It may be empty.
          examples:
            - Spring Contig Day
          type: string
        last_date:
          examples:
            - "2027-03-13"
          format: date
          type: string
        name:
          examples:
            - Ada Lindqvist
          type: string
        player_id:
          description: On a roster.
          format: uuid
          type: string
        school:
          examples:
            - Maple Co-op
          type: string
        seated:
          description: The tournament has a round seated.
          examples:
            - true
          type: boolean
        tournament_id:
          format: uuid
          type: string
      required:
        - kind
        - known_from
        - finished
        - seated
        - name
        - grade
        - age
        - school
        - external_id
        - hidden
        - extra_seconds
        - games
        - first_date
        - last_date
      type: object
    Attendance:
      properties:
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        players:
          items:
            $ref: "#/components/schemas/Player"
          type: array
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - players
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    AuditLine:
      properties:
        action:
          examples:
            - player_changed
          type: string
        actor:
          $ref: "#/components/schemas/Actor"
        at:
          format: date-time
          type: string
        changes:
          items:
            $ref: "#/components/schemas/Change"
          type: array
        game_id:
          format: uuid
          type: string
        players:
          description: With their names as they are now.
          items:
            $ref: "#/components/schemas/Named"
          type: array
        round:
          examples:
            - 1
          format: int64
          type: integer
      required:
        - at
        - actor
        - action
        - players
        - changes
      type: object
    AutomaticBackups:
      properties:
        can_choose:
          description: "The caller may choose the second folder: an admin at the server's own computer, where no flag names it."
          type: boolean
        fixed:
          description: A flag or variable names the second folder.
          type: boolean
        folder:
          description: For admins.
          examples:
            - /var/lib/contig/backups
          type: string
        last_at:
          description: When the newest was made.
          format: date-time
          type: string
        second:
          $ref: "#/components/schemas/SecondFolder"
          description: Left out while there is no second folder.
        suggested:
          description: "With can_choose: a folder on each memory stick that is plugged in."
          items:
            type: string
          type: array
      required:
        - can_choose
        - fixed
      type: object
    BoardBody:
      additionalProperties: false
      properties:
        dice:
          description: The number of faces on each of the three dice. By default, six.
          examples:
            - - 6
              - 6
              - 6
          items:
            format: int64
            type: integer
          type: array
        grid:
          description: Rows of numbers, up to 32 by 32, with null for a hole.
          items:
            items:
              format: int64
              type:
                - integer
                - "null"
            type: array
          type: array
        name:
          examples:
            - Evens
          type: string
        operations:
          description: "The operations allowed: + - * and /, or their names. By default, all four."
          items:
            type: string
          type: array
      required:
        - name
        - grid
      type: object
    BoardOdds:
      properties:
        rolls:
          description: How many equally likely rolls the dice have.
          examples:
            - 216
          format: int64
          type: integer
        squares:
          description: Each number on the board, in ascending order.
          items:
            $ref: "#/components/schemas/SquareOdds"
          type: array
      required:
        - rolls
        - squares
      type: object
    BuiltInDeck:
      properties:
        about:
          examples:
            - 2, 3, 4 and 5 times
          type: string
        id:
          examples:
            - easy
          type: string
        name:
          examples:
            - Easy times tables
          type: string
        questions:
          items:
            $ref: "#/components/schemas/QuestionCard"
          type: array
      required:
        - id
        - name
        - about
        - questions
      type: object
    Catalog:
      properties:
        boards:
          description: Each built-in board in the classic game, with the dice and operations that it brings.
          items:
            $ref: "#/components/schemas/Rules"
          type: array
        presets:
          items:
            $ref: "#/components/schemas/Rules"
          type: array
      required:
        - presets
        - boards
      type: object
    Challenge:
      properties:
        awarded_to:
          description: The seat that gains the points.
          examples:
            - 1
          format: int64
          type: integer
        cell:
          description: That square's row and column, from 1.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        equation:
          description: The challenger's calculation, as it was entered.
          type: string
        explanation:
          description: The outcome in one plain sentence.
          examples:
            - The turn was right, so the player gains a bonus point.
          type: string
        id:
          description: The id of the entry that recorded the challenge.
          type: string
        ignored:
          description: After a correction the challenge no longer fits its turn, and scores nothing.
          type: boolean
        outcome:
          description: The ruling on the challenge.
          enum:
            - upheld
            - failed
            - ignored
          examples:
            - failed
          type: string
        points:
          description: The challenger's gain if it is upheld, or the player's bonus if it fails.
          examples:
            - 1
          format: int64
          type: integer
        reason:
          description: What was wrong with the challenger's own move.
          enum:
            - called
            - square_taken
            - wrong_dice
            - operation_not_allowed
            - division_by_zero
            - negative_step
            - fraction_step
            - wrong_result
            - unreachable
          type: string
        seat:
          description: Who challenged.
          examples:
            - 2
          format: int64
          type: integer
        square:
          description: The number that the challenger claimed from a passed turn.
          format: int64
          type: integer
        wrong:
          description: The scorekeeper ruled that the calculation they heard was wrong.
          type: boolean
      required:
        - seat
        - outcome
        - explanation
        - points
      type: object
    ChallengeBody:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        answer:
          description: "Where only a square was entered: the calculation that the player gives when challenged. It becomes the turn's equation."
          type: string
        cell:
          description: That square's row and column, where its number is free more than once.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        equation:
          description: "To take a passed turn: the challenger's calculation."
          type: string
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
        seat:
          description: The challenger's seat.
          examples:
            - 2
          format: int64
          type: integer
        square:
          description: "To take a passed turn: the challenger's square."
          format: int64
          type: integer
        wrong:
          description: "The calculation that the scorekeeper heard was wrong: the player's, where only a square was entered, or the challenger's, on a passed turn."
          type: boolean
      required:
        - seat
      type: object
    ChallengeCorrectionBody:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        answer:
          description: "Where only a square was entered: the calculation that the player gives when challenged. It becomes the turn's equation."
          type: string
        cell:
          description: That square's row and column, where its number is free more than once.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        equation:
          description: "To take a passed turn: the challenger's calculation."
          type: string
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
        seat:
          description: The challenger's seat.
          examples:
            - 2
          format: int64
          type: integer
        square:
          description: "To take a passed turn: the challenger's square."
          format: int64
          type: integer
        version:
          description: The game's version as last seen. If it has changed since, the entry is refused.
          format: int64
          type: integer
        wrong:
          description: "The calculation that the scorekeeper heard was wrong: the player's, where only a square was entered, or the challenger's, on a passed turn."
          type: boolean
      required:
        - seat
      type: object
    ChallengeInput:
      additionalProperties: false
      properties:
        answer:
          description: "Where only a square was entered: the calculation that the player gives when challenged. It becomes the turn's equation."
          type: string
        cell:
          description: That square's row and column, where its number is free more than once.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        equation:
          description: "To take a passed turn: the challenger's calculation."
          type: string
        seat:
          description: The challenger's seat.
          examples:
            - 2
          format: int64
          type: integer
        square:
          description: "To take a passed turn: the challenger's square."
          format: int64
          type: integer
        wrong:
          description: "The calculation that the scorekeeper heard was wrong: the player's, where only a square was entered, or the challenger's, on a passed turn."
          type: boolean
      required:
        - seat
      type: object
    Change:
      properties:
        field:
          examples:
            - status
          type: string
        from:
          description: Left out for names and other typed text.
          examples:
            - registered
          type: string
        to:
          examples:
            - withdrawn
          type: string
      required:
        - field
      type: object
    ChangedGame:
      properties:
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        challengeable:
          description: The latest turn can be challenged.
          examples:
            - true
          type: boolean
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        did_not_play:
          description: The seats whose children never came to the table. Each has a total of 0, and the round counts as missed.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        ended_early:
          examples:
            - false
          type: boolean
        first_seat:
          examples:
            - 1
          format: int64
          type: integer
        head:
          description: What the next entry names as its after.
          format: uuid
          type: string
        id:
          format: uuid
          type: string
        left_early:
          description: The seats whose players left before the end. For the others the round counts as a bye does, and never as less than their points.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        marks:
          items:
            $ref: "#/components/schemas/Mark"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        next:
          description: Null once the game is over.
          oneOf:
            - $ref: "#/components/schemas/Next"
            - type: "null"
        open_conflicts:
          examples:
            - 0
          format: int64
          type: integer
        out:
          description: The seats that have struck out.
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
        paper:
          description: The totals come from paper, whatever the turns say.
          examples:
            - false
          type: boolean
        roll:
          description: Dice that were rolled, and not yet played.
          examples:
            - - 3
              - 4
              - 2
          items:
            format: int64
            type: integer
          type: array
        room:
          description: Left out for a table that is in no room.
          examples:
            - Library
          type: string
        round:
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        rules:
          $ref: "#/components/schemas/Rules"
        seats:
          items:
            $ref: "#/components/schemas/Seat"
          type: array
        status:
          enum:
            - ready
            - playing
            - complete
            - void
          examples:
            - playing
          type: string
        table:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        totals:
          description: In seat order.
          examples:
            - - 1
              - 0
          items:
            format: int64
            type: integer
          type: array
        tournament_id:
          description: Null for a practice game, as are round and table.
          format: uuid
          type:
            - string
            - "null"
        turns:
          items:
            $ref: "#/components/schemas/Turn"
          type: array
        unknown:
          description: The server has no record of seating it, and made it void to hold a tablet's entries. Its seats have no names.
          type: boolean
        version:
          description: Counts every change.
          examples:
            - 1
          format: int64
          type: integer
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
        warnings:
          description: "On making a practice game: the squares that no roll makes."
          items:
            type: string
          type: array
        winners:
          description: Seats; empty until the game is over.
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
      required:
        - id
        - tournament_id
        - round
        - table
        - status
        - head
        - version
        - rules
        - seats
        - first_seat
        - totals
        - winners
        - next
        - marks
        - turns
        - out
        - challengeable
        - paper
        - ended_early
        - open_conflicts
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    ChangedPlayer:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        age_on:
          description: The day on which the age held.
          examples:
            - "2027-03-13"
          format: date
          type:
            - string
            - "null"
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        child_id:
          description: The same in every tournament that this child was copied or imported into.
          format: uuid
          type: string
        division:
          examples:
            - Grade 4
          type: string
        division_id:
          format: uuid
          type: string
        erased:
          examples:
            - false
          type: boolean
        external_id:
          description: The school's own id for the child, or empty. Imports match on it, and the public never sees it.
          examples:
            - "1001"
          type: string
        extra_seconds:
          examples:
            - 0
          format: int64
          type: integer
        family:
          description: A label, or the opaque key that an import made. Give another child the same to keep them apart.
          examples:
            - blue van
          type: string
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        guest:
          examples:
            - false
          type: boolean
        hidden:
          examples:
            - false
          type: boolean
        id:
          format: uuid
          type: string
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        missed_rounds:
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        name:
          examples:
            - Ada Lindqvist
          type: string
        namesake:
          description: The child's number on the roster, to show after a name that another there shares. Left out for any other.
          examples:
            - 12
          format: int64
          type: integer
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        public_name:
          description: What the public page calls a child whose short name another shares. Left out for any other.
          examples:
            - Ada Li.
          type: string
        school:
          examples:
            - Maple Co-op
          type: string
        status:
          enum:
            - registered
            - checked_in
            - reserve
            - absent
            - withdrawn
          examples:
            - registered
          type: string
        table:
          description: Where the child sits in every round, or null.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        tournament_id:
          format: uuid
          type: string
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - id
        - child_id
        - tournament_id
        - name
        - external_id
        - grade
        - age
        - age_on
        - school
        - family
        - division_id
        - division
        - status
        - extra_seconds
        - missed_rounds
        - hidden
        - table
        - guest
        - erased
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    ChangedRound:
      properties:
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        byes:
          items:
            format: uuid
            type: string
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        compromises:
          items:
            $ref: "#/components/schemas/Compromise"
          type: array
        games:
          description: In table order, without void ones.
          items:
            $ref: "#/components/schemas/Game"
          type: array
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        number:
          examples:
            - 1
          format: int64
          type: integer
        started:
          description: Its seating is fixed.
          examples:
            - false
          type: boolean
        table_notes:
          description: A sentence for each child who is not at their fixed table, and each division whose tables are apart.
          examples:
            - []
          items:
            type: string
          type: array
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
        waiting:
          description: Children who came after the round started, and have no place in it.
          items:
            format: uuid
            type: string
          type: array
      required:
        - number
        - started
        - games
        - byes
        - waiting
        - compromises
        - table_notes
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    ChangedTournament:
      properties:
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        automatic_divisions:
          description: The divisions follow the grades on the roster.
          examples:
            - true
          type: boolean
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        created_at:
          format: date-time
          type: string
        date:
          examples:
            - "2027-03-13"
          format: date
          type:
            - string
            - "null"
        divisions:
          items:
            $ref: "#/components/schemas/Division"
          type: array
        final:
          description: It is finished, and its scores are locked.
          examples:
            - false
          type: boolean
        finished_at:
          format: date-time
          type:
            - string
            - "null"
        first_turn:
          enum:
            - balanced
            - roll
          examples:
            - balanced
          type: string
        hold_results:
          description: Public replies have the seating and no score, place or ribbon.
          examples:
            - false
          type: boolean
        id:
          format: uuid
          type: string
        kind:
          description: A season is read here for its settings, and is in no list of tournaments.
          enum:
            - tournament
            - practice_day
            - season
          examples:
            - tournament
          type: string
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        name:
          examples:
            - Spring Contig Day
          type: string
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        odd_player:
          enum:
            - stand_in
            - trio
            - bye
          examples:
            - stand_in
          type: string
        owner_id:
          format: uuid
          type: string
        participant_ribbons:
          examples:
            - false
          type: boolean
        places:
          examples:
            - 3
          format: int64
          type: integer
        player_count:
          examples:
            - 12
          format: int64
          type: integer
        qualifiers_per_division:
          examples:
            - 2
          format: int64
          type: integer
        rooms:
          items:
            $ref: "#/components/schemas/Room"
          type: array
        round_count:
          examples:
            - 3
          format: int64
          type: integer
        round_times:
          description: When each round starts, on the venue's clock. The last rounds may have no time.
          examples:
            - - "09:00"
          items:
            type: string
          type: array
        rounds_seated:
          examples:
            - 1
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/Rules"
        school:
          examples:
            - Maple Co-op
          type: string
        school_awards:
          $ref: "#/components/schemas/SchoolAwardRule"
        scorekeepers:
          description: How many adults can keep score, or null.
          examples:
            - 3
          format: int64
          type:
            - integer
            - "null"
        season_id:
          description: The season that it is in, or null.
          format: uuid
          type:
            - string
            - "null"
        seed:
          examples:
            - 20270313
          format: int64
          type: integer
        stand_ins:
          description: The most stand-ins that a round may have, or null for no limit.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        table_count:
          description: How many tables there are, or null.
          examples:
            - 14
          format: int64
          type:
            - integer
            - "null"
        tiebreaks:
          examples:
            - - wins
          items:
            enum:
              - wins
              - best_round
              - fewest_zeros
            type: string
          type: array
        ties:
          enum:
            - skip
            - dense
          examples:
            - skip
          type: string
        version:
          description: Rises when the settings change.
          examples:
            - 1
          format: int64
          type: integer
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - id
        - name
        - date
        - school
        - kind
        - season_id
        - round_count
        - places
        - participant_ribbons
        - rules
        - divisions
        - automatic_divisions
        - odd_player
        - first_turn
        - ties
        - tiebreaks
        - seed
        - qualifiers_per_division
        - rooms
        - round_times
        - hold_results
        - table_count
        - scorekeepers
        - stand_ins
        - version
        - player_count
        - rounds_seated
        - final
        - finished_at
        - owner_id
        - created_at
        - school_awards
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    CheckIn:
      additionalProperties: false
      properties:
        player_ids:
          items:
            format: uuid
            type: string
          type: array
      required:
        - player_ids
      type: object
    CheckedRules:
      properties:
        rules:
          $ref: "#/components/schemas/Rules"
        unreachable:
          description: The board's numbers that no roll makes.
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
        warnings:
          examples:
            - []
          items:
            type: string
          type: array
      required:
        - rules
        - unreachable
        - warnings
      type: object
    ChildDetails:
      properties:
        child_id:
          format: uuid
          type: string
        known:
          description: Newest first.
          items:
            $ref: "#/components/schemas/Appearance"
          type: array
        merges:
          description: Those that kept this child, newest first.
          items:
            $ref: "#/components/schemas/RecordedMerge"
          type: array
      required:
        - child_id
        - known
        - merges
      type: object
    ChildDouble:
      properties:
        children:
          description: One who is on a roster comes first.
          items:
            $ref: "#/components/schemas/KnownChild"
          maxItems: 2
          minItems: 2
          type: array
      required:
        - children
      type: object
    ChildOnRoster:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        name:
          examples:
            - Ada Lindquist
          type: string
        player_id:
          format: uuid
          type: string
        school:
          examples:
            - Maple Co-op
          type: string
      required:
        - player_id
        - name
        - grade
        - age
        - school
      type: object
    ChildReport:
      properties:
        child:
          $ref: "#/components/schemas/KnownChild"
        days:
          description: Each day with a game, oldest first.
          items:
            $ref: "#/components/schemas/ReportDay"
          type: array
        examples:
          description: The latest few turns that had a better square, newest first.
          items:
            $ref: "#/components/schemas/MissedSquare"
          type: array
        games:
          description: Oldest first.
          items:
            $ref: "#/components/schemas/ReportGame"
          type: array
        never_used:
          description: Those that no turn is known to have used.
          items:
            enum:
              - +
              - "-"
              - "*"
              - /
            type: string
          type: array
        operations:
          description: Each operation that any of the games allowed.
          items:
            $ref: "#/components/schemas/OperationUse"
          type: array
        season:
          $ref: "#/components/schemas/Tally"
      required:
        - child
        - season
        - operations
        - never_used
        - days
        - games
        - examples
      type: object
    Choice:
      properties:
        cell:
          description: Its row and column, from 1.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        equation:
          description: The simplest way to make it.
          examples:
            - (3+4)×2
          type: string
        points:
          description: What it would score.
          examples:
            - 3
          format: int64
          type: integer
        square:
          description: The square's number.
          examples:
            - 14
          format: int64
          type: integer
      required:
        - square
        - cell
        - points
        - equation
      type: object
    Club:
      properties:
        id:
          format: uuid
          type: string
        name:
          examples:
            - Tuesday club
          type: string
      required:
        - id
        - name
      type: object
    Column:
      properties:
        could_be:
          description: The fields between which the file does not decide. Ask someone, and send the answer in columns.
          examples:
            - - grade
              - age
          items:
            type: string
          type: array
        field:
          description: What the column was read as, or empty if it is not used.
          examples:
            - grade
          type: string
        heading:
          description: The column's heading, or empty if the file has none.
          examples:
            - What grade is your child in?
          type: string
        number:
          description: The column's place in the file, from 1.
          examples:
            - 2
          format: int64
          type: integer
        surname_first:
          description: The column's names were read as beginning with the surname.
          type: boolean
      required:
        - number
        - heading
        - field
      type: object
    Compromise:
      properties:
        kind:
          enum:
            - rematch
            - odd_again
            - other_division
            - same_family
            - same_school
            - uneven_starts
            - alone
          examples:
            - same_school
          type: string
        message:
          examples:
            - Ada Lindqvist and Ben Okafor are from the same school.
          type: string
        player_ids:
          items:
            format: uuid
            type: string
          type: array
      required:
        - kind
        - player_ids
        - message
      type: object
    ComputerMove:
      properties:
        did:
          description: After a challenge it may still have its own turn to play.
          enum:
            - challenge
            - turn
            - nothing
          examples:
            - turn
          type: string
        game:
          $ref: "#/components/schemas/Game"
      required:
        - did
        - game
      type: object
    Conflict:
      properties:
        created_at:
          format: date-time
          type: string
        explanation:
          examples:
            - The game has gone another way since the tablet last saw it, perhaps on a second tablet.
          type: string
        game_id:
          format: uuid
          type: string
        held:
          $ref: "#/components/schemas/Game"
          description: The game as it would be with the held entries.
        held_entries:
          examples:
            - 3
          format: int64
          type: integer
        id:
          format: uuid
          type: string
        kept:
          description: Null until it is settled.
          enum:
            - recorded
            - held
            - null
          examples:
            - held
          type:
            - string
            - "null"
        problems:
          description: What in the held entries could not be used as it was sent.
          examples:
            - []
          items:
            type: string
          type: array
        reason:
          enum:
            - not_after_head
            - game_void
            - paper_scored
            - tournament_finished
            - unusable_entry
          examples:
            - not_after_head
          type: string
        recorded:
          $ref: "#/components/schemas/Game"
          description: The game as it counts now.
        resolved_at:
          format: date-time
          type:
            - string
            - "null"
        round:
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        table:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
      required:
        - id
        - game_id
        - round
        - table
        - reason
        - explanation
        - recorded
        - held
        - held_entries
        - problems
        - kept
        - created_at
        - resolved_at
      type: object
    Copied:
      properties:
        automatic_divisions:
          description: The divisions follow the grades on the roster.
          examples:
            - true
          type: boolean
        created_at:
          format: date-time
          type: string
        date:
          examples:
            - "2027-03-13"
          format: date
          type:
            - string
            - "null"
        divisions:
          items:
            $ref: "#/components/schemas/Division"
          type: array
        final:
          description: It is finished, and its scores are locked.
          examples:
            - false
          type: boolean
        finished_at:
          format: date-time
          type:
            - string
            - "null"
        first_turn:
          enum:
            - balanced
            - roll
          examples:
            - balanced
          type: string
        hold_results:
          description: Public replies have the seating and no score, place or ribbon.
          examples:
            - false
          type: boolean
        id:
          format: uuid
          type: string
        kind:
          description: A season is read here for its settings, and is in no list of tournaments.
          enum:
            - tournament
            - practice_day
            - season
          examples:
            - tournament
          type: string
        left_out:
          description: The children whom move_up took past the top, with their ids in the original.
          items:
            $ref: "#/components/schemas/Named"
          type: array
        name:
          examples:
            - Spring Contig Day
          type: string
        odd_player:
          enum:
            - stand_in
            - trio
            - bye
          examples:
            - stand_in
          type: string
        owner_id:
          format: uuid
          type: string
        participant_ribbons:
          examples:
            - false
          type: boolean
        places:
          examples:
            - 3
          format: int64
          type: integer
        player_count:
          examples:
            - 12
          format: int64
          type: integer
        qualifiers_per_division:
          examples:
            - 2
          format: int64
          type: integer
        rooms:
          items:
            $ref: "#/components/schemas/Room"
          type: array
        round_count:
          examples:
            - 3
          format: int64
          type: integer
        round_times:
          description: When each round starts, on the venue's clock. The last rounds may have no time.
          examples:
            - - "09:00"
          items:
            type: string
          type: array
        rounds_seated:
          examples:
            - 1
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/Rules"
        school:
          examples:
            - Maple Co-op
          type: string
        school_awards:
          $ref: "#/components/schemas/SchoolAwardRule"
        scorekeepers:
          description: How many adults can keep score, or null.
          examples:
            - 3
          format: int64
          type:
            - integer
            - "null"
        season_id:
          description: The season that it is in, or null.
          format: uuid
          type:
            - string
            - "null"
        seed:
          examples:
            - 20270313
          format: int64
          type: integer
        stand_ins:
          description: The most stand-ins that a round may have, or null for no limit.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        table_count:
          description: How many tables there are, or null.
          examples:
            - 14
          format: int64
          type:
            - integer
            - "null"
        tiebreaks:
          examples:
            - - wins
          items:
            enum:
              - wins
              - best_round
              - fewest_zeros
            type: string
          type: array
        ties:
          enum:
            - skip
            - dense
          examples:
            - skip
          type: string
        version:
          description: Rises when the settings change.
          examples:
            - 1
          format: int64
          type: integer
      required:
        - id
        - name
        - date
        - school
        - kind
        - season_id
        - round_count
        - places
        - participant_ribbons
        - rules
        - divisions
        - automatic_divisions
        - odd_player
        - first_turn
        - ties
        - tiebreaks
        - seed
        - qualifiers_per_division
        - rooms
        - round_times
        - hold_results
        - table_count
        - scorekeepers
        - stand_ins
        - version
        - player_count
        - rounds_seated
        - final
        - finished_at
        - owner_id
        - created_at
        - school_awards
      type: object
    Copy:
      additionalProperties: false
      properties:
        date:
          description: The copy's plain date.
          type: string
        drop_children:
          description: The copy has no children.
          type: boolean
        id:
          description: The copy's; makes a retry safe.
          format: uuid
          type: string
        keep_schools:
          description: Keeps a regional's schools, each with its contact and quota, a new entry link and no results. By default, true with move_up or drop_children.
          type: boolean
        move_up:
          description: Everyone is a grade higher and a year older, and goes to the division for that. A child who outgrows the divisions, or grade 12, is left out.
          type: boolean
        name:
          description: By default, the same name.
          type: string
      type: object
    CorrectionBody:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        cell:
          description: The square's row and column, from 1. Needed only where its number is free more than once.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        clock:
          description: "The scorekeeper's call, which overrules elapsed_ms: in_time, or expired, which needs no move."
          type: string
        dice:
          description: The three dice, in any order. They may be left out after a roll, and in a correction.
          examples:
            - - 3
              - 4
              - 2
          items:
            format: int64
            type: integer
          type: array
        elapsed_ms:
          description: How long the turn took, in milliseconds.
          examples:
            - 9100
          format: int64
          type: integer
        equation:
          description: The calculation, as one expression or two steps, in up to 200 characters.
          examples:
            - (3+4)×2
          type: string
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        pass:
          description: The player found nothing.
          type: boolean
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
        square:
          description: The number claimed. Without it, the equation's result is claimed.
          examples:
            - 14
          format: int64
          type: integer
        version:
          description: The game's version as last seen. If it has changed since, the entry is refused.
          format: int64
          type: integer
        wrong:
          description: The scorekeeper heard a wrong calculation.
          type: boolean
      type: object
    CreatedAPIKey:
      properties:
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        last_seen_at:
          description: When it was last used, to within a minute.
          format: date-time
          type:
            - string
            - "null"
        name:
          examples:
            - Results on our website
          type: string
        read_only:
          examples:
            - true
          type: boolean
        token:
          description: "Send it as Authorization: Bearer. It is never shown again."
          examples:
            - contig_4XKQ7M2ZD6HTB3RAW5CJ7NFY2E
          type: string
      required:
        - token
        - id
        - name
        - read_only
        - created_at
        - last_seen_at
      type: object
    Credentials:
      additionalProperties: false
      properties:
        code:
          description: The code of a pass or a practice link. Case, spaces and dashes do not matter.
          examples:
            - 7KQ4M2XD
          type: string
        email:
          examples:
            - organizer@example.org
          type: string
        password:
          examples:
            - three dice and a pencil
          type: string
      type: object
    Difference:
      properties:
        number:
          description: The turn's place in the game, from 1.
          examples:
            - 7
          format: int64
          type: integer
        points:
          examples:
            - 2
          format: int64
          type: integer
        written:
          examples:
            - 3
          format: int64
          type: integer
      required:
        - number
        - written
        - points
      type: object
    Division:
      properties:
        ages:
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
        grades:
          examples:
            - - 4
          items:
            format: int64
            type: integer
          type: array
        id:
          format: uuid
          type: string
        name:
          examples:
            - Grade 4
          type: string
        own_rules:
          description: The division has rules of its own.
          examples:
            - false
          type: boolean
        places:
          description: Null if it has the tournament's number.
          examples:
            - 5
          format: int64
          type:
            - integer
            - "null"
        pool:
          description: Empty if the division is seated by itself.
          examples:
            - Younger
          type: string
        room:
          description: Empty if it has none.
          examples:
            - Library
          type: string
        rules:
          $ref: "#/components/schemas/Rules"
          description: The tournament's, with the division's own laid over them.
      required:
        - id
        - name
        - grades
        - ages
        - pool
        - room
        - places
        - rules
        - own_rules
      type: object
    DivisionResults:
      properties:
        name:
          examples:
            - Grade 4
          type: string
        rows:
          items:
            $ref: "#/components/schemas/Qualifier"
          type: array
      required:
        - name
        - rows
      type: object
    DivisionSettings:
      additionalProperties: false
      properties:
        ages:
          description: As for grades. A division with neither takes the children who fit no other.
          items:
            format: int64
            type: integer
          type: array
        grades:
          description: Kindergarten is 0, and Pre-K is -1. Two numbers also take in those between them that no other division lists.
          items:
            format: int64
            type: integer
          type: array
        id:
          description: Names a division that exists. Without it, the name does.
          format: uuid
          type: string
        name:
          type: string
        own_rules:
          description: With false, rules is ignored, so that a division can be sent back as it was read.
          type: boolean
        places:
          description: How many places get a ribbon, if not the tournament's number.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        pool:
          description: Divisions with the same pool are seated together and ranked apart. They must have the same rules.
          type: string
        room:
          description: The name of one of the tournament's rooms.
          type: string
        rules:
          $ref: "#/components/schemas/Overrides"
          description: Laid over the tournament's.
      required:
        - name
      type: object
    DivisionStandings:
      properties:
        id:
          format: uuid
          type: string
        name:
          examples:
            - Grade 4
          type: string
        places:
          description: How many of its places get a ribbon.
          examples:
            - 3
          format: int64
          type: integer
        rows:
          items:
            $ref: "#/components/schemas/Standing"
          type: array
      required:
        - id
        - name
        - places
        - rows
      type: object
    Double:
      properties:
        player_ids:
          description: The one who was added first comes first.
          items:
            format: uuid
            type: string
          maxItems: 2
          minItems: 2
          type: array
      required:
        - player_ids
      type: object
    Empty:
      additionalProperties: false
      type: object
    EndBody:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        left_early:
          description: The seats whose players left. For the others the round counts as a bye does, and never as less than their points. Left out, it is the children whom the roster no longer has in this round.
          items:
            format: int64
            type: integer
          type: array
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
        version:
          description: The game's version as last seen. If it has changed since, the entry is refused.
          format: int64
          type: integer
      type: object
    Enrolled:
      properties:
        added:
          items:
            $ref: "#/components/schemas/Qualifier"
          type: array
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        kept:
          description: They no longer qualify, but have played, and so stay.
          items:
            $ref: "#/components/schemas/Qualifier"
          type: array
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        over_quota:
          description: The schools that are over their quotas afterwards.
          items:
            $ref: "#/components/schemas/OverQuota"
          type: array
        removed:
          description: They no longer qualify, or are not coming. One who had been seated stays on the roster as absent.
          items:
            $ref: "#/components/schemas/Qualifier"
          type: array
        tied:
          description: Someone must choose among them, and enroll again.
          items:
            $ref: "#/components/schemas/Qualifier"
          type: array
        updated:
          description: Their school has corrected a name, grade or age, hidden the child or given extra seconds, or was renamed.
          items:
            $ref: "#/components/schemas/Qualifier"
          type: array
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - added
        - updated
        - removed
        - kept
        - tied
        - over_quota
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    Entry:
      properties:
        actor:
          $ref: "#/components/schemas/Actor"
        at:
          format: date-time
          type: string
        body:
          description: As it was sent, without id and queued.
        conflict_id:
          description: For an entry that was ever held.
          format: uuid
          type: string
        id:
          format: uuid
          type: string
        kind:
          enum:
            - start
            - roll
            - turn
            - challenge
            - undo
            - correction
            - result
            - clear_result
            - end
            - challenge_correction
            - challenge_removal
            - insertion
            - removal
          examples:
            - turn
          type: string
        standing:
          description: Only applied entries count. A replaced one lost to a held version, and a dismissed one was held and lost to the recorded version.
          enum:
            - applied
            - replaced
            - held
            - dismissed
          examples:
            - applied
          type: string
        tablet:
          description: The name of the tablet that sent it.
          examples:
            - 7F3A
          type: string
        turn:
          description: The turn that a correction, insertion or removal names.
          examples:
            - 3
          format: int64
          type: integer
      required:
        - id
        - kind
        - body
        - standing
        - actor
        - at
      type: object
    Envelope:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
      type: object
    Erased:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        age_on:
          description: The day on which the age held.
          examples:
            - "2027-03-13"
          format: date
          type:
            - string
            - "null"
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        child_id:
          description: The same in every tournament that this child was copied or imported into.
          format: uuid
          type: string
        division:
          examples:
            - Grade 4
          type: string
        division_id:
          format: uuid
          type: string
        erased:
          examples:
            - false
          type: boolean
        external_id:
          description: The school's own id for the child, or empty. Imports match on it, and the public never sees it.
          examples:
            - "1001"
          type: string
        extra_seconds:
          examples:
            - 0
          format: int64
          type: integer
        family:
          description: A label, or the opaque key that an import made. Give another child the same to keep them apart.
          examples:
            - blue van
          type: string
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        guest:
          examples:
            - false
          type: boolean
        hidden:
          examples:
            - false
          type: boolean
        id:
          format: uuid
          type: string
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        missed_rounds:
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        name:
          examples:
            - Ada Lindqvist
          type: string
        namesake:
          description: The child's number on the roster, to show after a name that another there shares. Left out for any other.
          examples:
            - 12
          format: int64
          type: integer
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        public_name:
          description: What the public page calls a child whose short name another shares. Left out for any other.
          examples:
            - Ada Li.
          type: string
        school:
          examples:
            - Maple Co-op
          type: string
        status:
          enum:
            - registered
            - checked_in
            - reserve
            - absent
            - withdrawn
          examples:
            - registered
          type: string
        table:
          description: Where the child sits in every round, or null.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        tournament_id:
          format: uuid
          type: string
        tournament_ids:
          description: Every tournament that the child was erased from.
          items:
            format: uuid
            type: string
          type: array
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - tournament_ids
        - id
        - child_id
        - tournament_id
        - name
        - external_id
        - grade
        - age
        - age_on
        - school
        - family
        - division_id
        - division
        - status
        - extra_seconds
        - missed_rounds
        - hidden
        - table
        - guest
        - erased
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    Explored:
      additionalProperties: false
      properties:
        rules:
          $ref: "#/components/schemas/Overrides"
          description: By default, three six-sided dice on the standard board.
      type: object
    ExploredNumber:
      additionalProperties: false
      properties:
        number:
          description: It need not be on the board. By default, the largest that the dice can make.
          format: int64
          maximum: 99999
          minimum: 0
          type: integer
        rules:
          $ref: "#/components/schemas/Overrides"
          description: By default, three six-sided dice on the standard board.
      type: object
    ExploredRoll:
      additionalProperties: false
      properties:
        dice:
          items:
            format: int64
            type: integer
          type: array
        rules:
          $ref: "#/components/schemas/Overrides"
          description: By default, three six-sided dice on the standard board.
      required:
        - dice
      type: object
    Forecast:
      properties:
        children_alone:
          description: Children who have only a stand-in to play.
          examples:
            - 0
          format: int64
          type: integer
        divisions:
          description: Those with a child to seat.
          items:
            $ref: "#/components/schemas/ForecastDivision"
          type: array
        family_games:
          description: Games within one family.
          examples:
            - 0
          format: int64
          type: integer
        mixed_games:
          description: Games between the divisions of a pool.
          examples:
            - 0
          format: int64
          type: integer
        place_ribbons:
          description: If nobody ties.
          examples:
            - 6
          format: int64
          type: integer
        rematches:
          description: How often, over all rounds, children meet again.
          examples:
            - 0
          format: int64
          type: integer
        rooms:
          items:
            $ref: "#/components/schemas/ForecastRoom"
          type: array
        stand_ins:
          description: The most that any round needs.
          examples:
            - 1
          format: int64
          type: integer
        tables:
          description: The most that any round needs.
          examples:
            - 6
          format: int64
          type: integer
        warnings:
          description: A sentence for each room that is too small, and for games that would be in no room.
          items:
            type: string
          type: array
      required:
        - divisions
        - tables
        - stand_ins
        - rematches
        - mixed_games
        - family_games
        - place_ribbons
        - children_alone
      type: object
    ForecastDivision:
      properties:
        children:
          examples:
            - 6
          format: int64
          type: integer
        name:
          examples:
            - Grade 4
          type: string
        pool:
          examples:
            - Younger
          type: string
      required:
        - name
        - pool
        - children
      type: object
    ForecastRoom:
      properties:
        name:
          examples:
            - Library
          type: string
        needed:
          description: The most that any round needs. Seating is refused if that is more than it has.
          examples:
            - 9
          format: int64
          type: integer
        tables:
          description: How many it has.
          examples:
            - 12
          format: int64
          type: integer
      required:
        - name
        - tables
        - needed
      type: object
    Game:
      properties:
        challengeable:
          description: The latest turn can be challenged.
          examples:
            - true
          type: boolean
        did_not_play:
          description: The seats whose children never came to the table. Each has a total of 0, and the round counts as missed.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        ended_early:
          examples:
            - false
          type: boolean
        first_seat:
          examples:
            - 1
          format: int64
          type: integer
        head:
          description: What the next entry names as its after.
          format: uuid
          type: string
        id:
          format: uuid
          type: string
        left_early:
          description: The seats whose players left before the end. For the others the round counts as a bye does, and never as less than their points.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        marks:
          items:
            $ref: "#/components/schemas/Mark"
          type: array
        next:
          description: Null once the game is over.
          oneOf:
            - $ref: "#/components/schemas/Next"
            - type: "null"
        open_conflicts:
          examples:
            - 0
          format: int64
          type: integer
        out:
          description: The seats that have struck out.
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
        paper:
          description: The totals come from paper, whatever the turns say.
          examples:
            - false
          type: boolean
        roll:
          description: Dice that were rolled, and not yet played.
          examples:
            - - 3
              - 4
              - 2
          items:
            format: int64
            type: integer
          type: array
        room:
          description: Left out for a table that is in no room.
          examples:
            - Library
          type: string
        round:
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        rules:
          $ref: "#/components/schemas/Rules"
        seats:
          items:
            $ref: "#/components/schemas/Seat"
          type: array
        status:
          enum:
            - ready
            - playing
            - complete
            - void
          examples:
            - playing
          type: string
        table:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        totals:
          description: In seat order.
          examples:
            - - 1
              - 0
          items:
            format: int64
            type: integer
          type: array
        tournament_id:
          description: Null for a practice game, as are round and table.
          format: uuid
          type:
            - string
            - "null"
        turns:
          items:
            $ref: "#/components/schemas/Turn"
          type: array
        unknown:
          description: The server has no record of seating it, and made it void to hold a tablet's entries. Its seats have no names.
          type: boolean
        version:
          description: Counts every change.
          examples:
            - 1
          format: int64
          type: integer
        warnings:
          description: "On making a practice game: the squares that no roll makes."
          items:
            type: string
          type: array
        winners:
          description: Seats; empty until the game is over.
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
      required:
        - id
        - tournament_id
        - round
        - table
        - status
        - head
        - version
        - rules
        - seats
        - first_seat
        - totals
        - winners
        - next
        - marks
        - turns
        - out
        - challengeable
        - paper
        - ended_early
        - open_conflicts
      type: object
    GameVersion:
      properties:
        id:
          format: uuid
          type: string
        version:
          examples:
            - 1
          format: int64
          type: integer
      required:
        - id
        - version
      type: object
    Guard:
      additionalProperties: false
      properties:
        version:
          description: The game's version as last seen. If it has changed since, the entry is refused.
          format: int64
          type: integer
      type: object
    GuardedBody:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
        version:
          description: The game's version as last seen. If it has changed since, the entry is refused.
          format: int64
          type: integer
      type: object
    Hand:
      properties:
        game_id:
          format: uuid
          type: string
        game_version:
          description: The game's version now. Once its hand is lowered, a table plays on from this version or a later one.
          examples:
            - 7
          format: int64
          type: integer
        id:
          format: uuid
          type: string
        raised:
          examples:
            - true
          type: boolean
        raised_at:
          description: When the call reached the server.
          format: date-time
          type: string
        round:
          examples:
            - 1
          format: int64
          type: integer
        table:
          examples:
            - 4
          format: int64
          type: integer
      required:
        - id
        - game_id
        - round
        - table
        - raised
        - raised_at
        - game_version
      type: object
    HandChange:
      additionalProperties: false
      properties:
        id:
          description: The table makes one up for each call.
          format: uuid
          type: string
        raised:
          description: A hand that was lowered stays lowered.
          type: boolean
      required:
        - id
        - raised
      type: object
    Health:
      properties:
        status:
          examples:
            - ok
          type: string
      required:
        - status
      type: object
    Hindsight:
      properties:
        step:
          $ref: "#/components/schemas/ReplayStep"
          description: The latest turn that was not the computer's. Left out until there is one.
      type: object
    Identity:
      properties:
        account:
          $ref: "#/components/schemas/Account"
          description: For an admin or an organizer.
        key:
          $ref: "#/components/schemas/APIKey"
          description: For a program with one of the account's API keys.
        link:
          $ref: "#/components/schemas/Club"
          description: For the holder of a practice link.
        pass:
          $ref: "#/components/schemas/Post"
          description: For the holder of a pass.
        role:
          enum:
            - admin
            - organizer
            - scorekeeper
            - practice
            - check_in
            - display
          examples:
            - scorekeeper
          type: string
      required:
        - role
      type: object
    Imported:
      properties:
        added:
          examples:
            - 1
          format: int64
          type: integer
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        columns:
          description: What each column was taken for.
          items:
            $ref: "#/components/schemas/Column"
          type: array
        corrected:
          description: Those of the updated whose name, grade, age or school it corrected.
          examples:
            - 0
          format: int64
          type: integer
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        players:
          description: Every child in the file, in its order.
          items:
            $ref: "#/components/schemas/Player"
          type: array
        unchanged:
          description: Children who were on the roster already.
          examples:
            - 0
          format: int64
          type: integer
        updated:
          description: Those of the unchanged whom the file corrected, hid from the public, or gave a student id or more extra seconds.
          examples:
            - 0
          format: int64
          type: integer
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
        warnings:
          items:
            $ref: "#/components/schemas/Row"
          type: array
      required:
        - added
        - unchanged
        - updated
        - corrected
        - players
        - warnings
        - columns
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    ImportedSchool:
      properties:
        contact:
          examples:
            - R. Vale
          type: string
        email:
          description: Several are separated by commas.
          examples:
            - vale@example.org
          type: string
        id:
          format: uuid
          type: string
        name:
          examples:
            - Maple Co-op
          type: string
        outcome:
          enum:
            - added
            - updated
            - unchanged
          examples:
            - added
          type: string
        own_quota:
          description: That is not the tournament's qualifiers_per_division.
          examples:
            - false
          type: boolean
        phone:
          examples:
            - 555-0100
          type: string
        quota:
          description: How many of its children qualify in each division.
          examples:
            - 2
          format: int64
          type: integer
        reported_at:
          description: Null until its results are in.
          format: date-time
          type:
            - string
            - "null"
        row:
          examples:
            - 2
          format: int64
          type: integer
        source:
          enum:
            - archive
            - tournament
            - spreadsheet
            - typed
            - null
          examples:
            - archive
          type:
            - string
            - "null"
      required:
        - row
        - outcome
        - id
        - name
        - quota
        - own_quota
        - reported_at
        - source
        - contact
        - email
        - phone
      type: object
    ImportedSchools:
      properties:
        items:
          description: In the list's order.
          items:
            $ref: "#/components/schemas/ImportedSchool"
          type: array
        warnings:
          description: Row 0 is about the file as a whole.
          items:
            $ref: "#/components/schemas/Row"
          type: array
      required:
        - items
        - warnings
      type: object
    Invitation:
      properties:
        code:
          description: It works once.
          examples:
            - 9T2WQ6HZ0C4KDM8XB3RA
          type: string
        expires_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
      required:
        - id
        - code
        - expires_at
      type: object
    Journal:
      properties:
        child_id:
          format: uuid
          type: string
        games:
          items:
            $ref: "#/components/schemas/JournalGame"
          type: array
        name:
          examples:
            - Ada Lindqvist
          type: string
        namesake:
          description: The child's number on the season's roster, to show after a name that another there shares.
          examples:
            - 12
          format: int64
          type: integer
      required:
        - child_id
        - name
        - games
      type: object
    JournalGame:
      properties:
        date:
          examples:
            - "2027-01-12"
          format: date
          type: string
        game_id:
          format: uuid
          type: string
        opponents:
          items:
            $ref: "#/components/schemas/Opponent"
          type: array
        round:
          examples:
            - 1
          format: int64
          type: integer
        score:
          examples:
            - 31
          format: int64
          type: integer
        tournament:
          examples:
            - Practice on January 12, 2027
          type: string
        tournament_id:
          format: uuid
          type: string
        won:
          examples:
            - true
          type: boolean
      required:
        - game_id
        - tournament_id
        - tournament
        - date
        - round
        - score
        - won
        - opponents
      type: object
    JudgePin:
      properties:
        pin:
          description: Four digits. It gives no access to the API.
          examples:
            - "4071"
          type: string
      required:
        - pin
      type: object
    KnownChild:
      properties:
        child_id:
          format: uuid
          type: string
        games:
          description: Games with recorded turns, or with totals from paper.
          examples:
            - 6
          format: int64
          type: integer
        known_from:
          description: The latest tournament, or else the practice link, to tell namesakes apart. It may be empty.
          examples:
            - Spring Contig Day
          type: string
        name:
          examples:
            - Ada Lindqvist
          type: string
        on_roster:
          description: False for a child who is known only from practice games.
          examples:
            - true
          type: boolean
      required:
        - child_id
        - name
        - on_roster
        - known_from
        - games
      type: object
    KnownChildren:
      additionalProperties: false
      properties:
        child_ids:
          items:
            format: uuid
            type: string
          maxItems: 10000
          minItems: 1
          type: array
      required:
        - child_ids
      type: object
    LatestChange:
      properties:
        action:
          description: As in the audit trail.
          examples:
            - player_changed
          type: string
        created_at:
          format: date-time
          type: string
        description:
          examples:
            - Ada Lindqvist was marked absent.
          type: string
        id:
          format: uuid
          type: string
        player_ids:
          description: The children whom the request was about.
          items:
            format: uuid
            type: string
          type: array
        round:
          examples:
            - 2
          format: int64
          type:
            - integer
            - "null"
      required:
        - id
        - action
        - player_ids
        - round
        - description
        - created_at
      type: object
    LinkedSchool:
      properties:
        contact:
          examples:
            - R. Vale
          type: string
        email:
          description: Several are separated by commas.
          examples:
            - vale@example.org
          type: string
        entry_code:
          examples:
            - 9t2wq6hz0c4kdm8xb3ra7kq4
          type: string
        entry_url:
          description: Lets the school send its results, with no account.
          examples:
            - http://192.168.1.20:8080/entry#code=9t2wq6hz0c4kdm8xb3ra7kq4
          type: string
        id:
          format: uuid
          type: string
        name:
          examples:
            - Maple Co-op
          type: string
        own_quota:
          description: That is not the tournament's qualifiers_per_division.
          examples:
            - false
          type: boolean
        phone:
          examples:
            - 555-0100
          type: string
        quota:
          description: How many of its children qualify in each division.
          examples:
            - 2
          format: int64
          type: integer
        reported_at:
          description: Null until its results are in.
          format: date-time
          type:
            - string
            - "null"
        source:
          enum:
            - archive
            - tournament
            - spreadsheet
            - typed
            - null
          examples:
            - archive
          type:
            - string
            - "null"
      required:
        - entry_code
        - entry_url
        - id
        - name
        - quota
        - own_quota
        - reported_at
        - source
        - contact
        - email
        - phone
      type: object
    ListAPIKey:
      properties:
        items:
          items:
            $ref: "#/components/schemas/APIKey"
          type: array
      required:
        - items
      type: object
    ListAccount:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Account"
          type: array
      required:
        - items
      type: object
    ListChildDouble:
      properties:
        items:
          items:
            $ref: "#/components/schemas/ChildDouble"
          type: array
      required:
        - items
      type: object
    ListConflict:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Conflict"
          type: array
      required:
        - items
      type: object
    ListDouble:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Double"
          type: array
      required:
        - items
      type: object
    ListEntry:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Entry"
          type: array
      required:
        - items
      type: object
    ListGame:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Game"
          type: array
      required:
        - items
      type: object
    ListHand:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Hand"
          type: array
      required:
        - items
      type: object
    ListJournal:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Journal"
          type: array
      required:
        - items
      type: object
    ListLinkedSchool:
      properties:
        items:
          items:
            $ref: "#/components/schemas/LinkedSchool"
          type: array
      required:
        - items
      type: object
    ListMatchedChild:
      properties:
        items:
          items:
            $ref: "#/components/schemas/MatchedChild"
          type: array
      required:
        - items
      type: object
    ListOrganizer:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Organizer"
          type: array
      required:
        - items
      type: object
    ListPass:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Pass"
          type: array
      required:
        - items
      type: object
    ListPlayer:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Player"
          type: array
      required:
        - items
      type: object
    ListPlayoff:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Playoff"
          type: array
      required:
        - items
      type: object
    ListPracticeLink:
      properties:
        items:
          items:
            $ref: "#/components/schemas/PracticeLink"
          type: array
      required:
        - items
      type: object
    ListProgress:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Progress"
          type: array
      required:
        - items
      type: object
    ListQualifier:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Qualifier"
          type: array
      required:
        - items
      type: object
    ListRaceDeckSummary:
      properties:
        items:
          items:
            $ref: "#/components/schemas/RaceDeckSummary"
          type: array
      required:
        - items
      type: object
    ListRaceSpecial:
      properties:
        items:
          items:
            $ref: "#/components/schemas/RaceSpecial"
          type: array
      required:
        - items
      type: object
    ListRecordedMerge:
      properties:
        items:
          items:
            $ref: "#/components/schemas/RecordedMerge"
          type: array
      required:
        - items
      type: object
    ListSavedBoard:
      properties:
        items:
          items:
            $ref: "#/components/schemas/SavedBoard"
          type: array
      required:
        - items
      type: object
    ListSheet:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Sheet"
          type: array
      required:
        - items
      type: object
    ListSheetToRecount:
      properties:
        items:
          items:
            $ref: "#/components/schemas/SheetToRecount"
          type: array
      required:
        - items
      type: object
    ListSolution:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Solution"
          type: array
      required:
        - items
      type: object
    ListTournament:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Tournament"
          type: array
      required:
        - items
      type: object
    ListedGame:
      properties:
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        names:
          description: In seat order.
          examples:
            - - Ada
              - Ben
          items:
            type: string
          type: array
        preset:
          examples:
            - classic
          type: string
        status:
          enum:
            - ready
            - playing
            - complete
          examples:
            - complete
          type: string
        totals:
          examples:
            - - 31
              - 28
          items:
            format: int64
            type: integer
          type: array
        winners:
          examples:
            - - 1
          items:
            format: int64
            type: integer
          type: array
      required:
        - id
        - created_at
        - preset
        - status
        - names
        - totals
        - winners
      type: object
    LiveSheet:
      properties:
        status:
          enum:
            - playing
            - complete
          examples:
            - playing
          type: string
        totals:
          examples:
            - - 31
              - 28
          items:
            format: int64
            type: integer
          type: array
      required:
        - status
        - totals
      type: object
    Lookalike:
      properties:
        names:
          examples:
            - - St. Mary's
              - Saint Mary School
          items:
            type: string
          type: array
        school_ids:
          items:
            format: uuid
            type: string
          type: array
      required:
        - school_ids
        - names
      type: object
    MakingRoll:
      properties:
        dice:
          description: The dice, lowest first.
          items:
            format: int64
            type: integer
          maxItems: 3
          minItems: 3
          type: array
        equations:
          examples:
            - - 6×6×6
          items:
            type: string
          type: array
        ways:
          description: How many of the equally likely rolls show these dice.
          examples:
            - 6
          format: int64
          type: integer
      required:
        - equations
        - dice
        - ways
      type: object
    Mark:
      properties:
        cell:
          description: Its row and column, from 1.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        seat:
          description: Who marked it.
          examples:
            - 1
          format: int64
          type: integer
        square:
          description: The square's number.
          examples:
            - 14
          format: int64
          type: integer
      required:
        - square
        - cell
        - seat
      type: object
    MatchedChild:
      properties:
        child_id:
          format: uuid
          type: string
        games:
          description: Games with recorded turns, or with totals from paper.
          examples:
            - 6
          format: int64
          type: integer
        known_from:
          description: The latest tournament, or else the practice link, to tell namesakes apart. It may be empty.
          examples:
            - Spring Contig Day
          type: string
        name:
          examples:
            - Ada Lindqvist
          type: string
        on_roster:
          description: False for a child who is known only from practice games.
          examples:
            - true
          type: boolean
        same:
          description: This child alone has just that name.
          examples:
            - true
          type: boolean
      required:
        - same
        - child_id
        - name
        - on_roster
        - known_from
        - games
      type: object
    Merge:
      additionalProperties: false
      properties:
        into:
          description: The school whose name, quota and link are kept.
          format: uuid
          type: string
      required:
        - into
      type: object
    MergedChild:
      properties:
        child_id:
          format: uuid
          type: string
        games:
          description: Games with recorded turns, or with totals from paper.
          examples:
            - 6
          format: int64
          type: integer
        known_from:
          description: The latest tournament, or else the practice link, to tell namesakes apart. It may be empty.
          examples:
            - Spring Contig Day
          type: string
        merge_id:
          description: Names the merge, to take it back.
          format: uuid
          type: string
        name:
          examples:
            - Ada Lindqvist
          type: string
        on_roster:
          description: False for a child who is known only from practice games.
          examples:
            - true
          type: boolean
      required:
        - merge_id
        - child_id
        - name
        - on_roster
        - known_from
        - games
      type: object
    MergedPlace:
      properties:
        partners:
          items:
            $ref: "#/components/schemas/Named"
          type: array
        player_id:
          format: uuid
          type: string
        points:
          description: Null if none are recorded.
          examples:
            - 31
          format: int64
          type:
            - integer
            - "null"
        table:
          description: Null for a bye.
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
      required:
        - player_id
        - table
        - points
        - partners
      type: object
    MergedPlayer:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        age_on:
          description: The day on which the age held.
          examples:
            - "2027-03-13"
          format: date
          type:
            - string
            - "null"
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        child_id:
          description: The same in every tournament that this child was copied or imported into.
          format: uuid
          type: string
        division:
          examples:
            - Grade 4
          type: string
        division_id:
          format: uuid
          type: string
        erased:
          examples:
            - false
          type: boolean
        external_id:
          description: The school's own id for the child, or empty. Imports match on it, and the public never sees it.
          examples:
            - "1001"
          type: string
        extra_seconds:
          examples:
            - 0
          format: int64
          type: integer
        family:
          description: A label, or the opaque key that an import made. Give another child the same to keep them apart.
          examples:
            - blue van
          type: string
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        guest:
          examples:
            - false
          type: boolean
        hidden:
          examples:
            - false
          type: boolean
        id:
          format: uuid
          type: string
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        merge_id:
          description: Names the merge, to take it back.
          format: uuid
          type: string
        missed_rounds:
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        name:
          examples:
            - Ada Lindqvist
          type: string
        namesake:
          description: The child's number on the roster, to show after a name that another there shares. Left out for any other.
          examples:
            - 12
          format: int64
          type: integer
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        public_name:
          description: What the public page calls a child whose short name another shares. Left out for any other.
          examples:
            - Ada Li.
          type: string
        rounds:
          description: The started rounds in which either had a place. Later ones are reseated.
          items:
            $ref: "#/components/schemas/MergedRound"
          type: array
        school:
          examples:
            - Maple Co-op
          type: string
        status:
          enum:
            - registered
            - checked_in
            - reserve
            - absent
            - withdrawn
          examples:
            - registered
          type: string
        table:
          description: Where the child sits in every round, or null.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        tournament_id:
          format: uuid
          type: string
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - merge_id
        - rounds
        - id
        - child_id
        - tournament_id
        - name
        - external_id
        - grade
        - age
        - age_on
        - school
        - family
        - division_id
        - division
        - status
        - extra_seconds
        - missed_rounds
        - hidden
        - table
        - guest
        - erased
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    MergedRound:
      properties:
        counts:
          $ref: "#/components/schemas/MergedPlace"
          description: The place that the child keeps.
        dropped:
          $ref: "#/components/schemas/MergedPlace"
          description: The other, if both had one. Its points no longer count for the child, and its partners keep theirs.
        round:
          examples:
            - 1
          format: int64
          type: integer
      required:
        - round
        - counts
      type: object
    MissedSquare:
      properties:
        best:
          $ref: "#/components/schemas/Choice"
        turn:
          $ref: "#/components/schemas/Turn"
      required:
        - turn
        - best
      type: object
    Move:
      properties:
        bye:
          description: The child now has a bye.
          examples:
            - false
          type: boolean
        from_table:
          description: Null if the child had no table.
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        name:
          examples:
            - Ada Lindqvist
          type: string
        player_id:
          format: uuid
          type: string
        round:
          examples:
            - 2
          format: int64
          type: integer
        to_table:
          description: Null if the child now has none.
          examples:
            - 6
          format: int64
          type:
            - integer
            - "null"
      required:
        - player_id
        - name
        - round
        - from_table
        - to_table
        - bye
      type: object
    Named:
      properties:
        name:
          examples:
            - Ben Okafor
          type: string
        player_id:
          format: uuid
          type: string
      required:
        - player_id
        - name
      type: object
    Network:
      properties:
        name:
          description: The system's name for the connection.
          examples:
            - Wi-Fi
          type: string
        url:
          examples:
            - http://192.168.1.20:8080
          type: string
      required:
        - name
        - url
      type: object
    NewAPIKey:
      additionalProperties: false
      properties:
        name:
          description: What it is for.
          type: string
        read_only:
          description: "It can only GET, and is refused what would let it in another way: a backup, a pass, the judge's PIN or a link."
          type: boolean
      required:
        - name
      type: object
    NewAccount:
      additionalProperties: false
      properties:
        email:
          type: string
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        invitation:
          description: The invitation's code.
          type: string
        name:
          description: Shown in the audit trail. By default, the part of the address before the @.
          type: string
        password:
          description: At least 8 characters.
          type: string
      required:
        - invitation
        - email
        - password
      type: object
    NewBoard:
      additionalProperties: false
      properties:
        dice:
          description: The number of faces on each of the three dice. By default, six.
          examples:
            - - 6
              - 6
              - 6
          items:
            format: int64
            type: integer
          type: array
        grid:
          description: Rows of numbers, up to 32 by 32, with null for a hole.
          items:
            items:
              format: int64
              type:
                - integer
                - "null"
            type: array
          type: array
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        name:
          examples:
            - Evens
          type: string
        operations:
          description: "The operations allowed: + - * and /, or their names. By default, all four."
          items:
            type: string
          type: array
      required:
        - name
        - grid
      type: object
    NewDay:
      additionalProperties: false
      properties:
        by_grade:
          description: Keeps the grades apart, which otherwise mix once a child has met all of their own. Divisions that were set by hand are always kept to.
          type: boolean
        child_ids:
          description: "Who came: any children whom you know. One who is new to the season joins it."
          items:
            format: uuid
            type: string
          maxItems: 10000
          minItems: 1
          type: array
        date:
          description: A plain date, such as 2027-01-12.
          type: string
        id:
          description: Makes a retry safe. Without it, a day with the same date, children and rounds, and no scores yet, is taken for this one.
          format: uuid
          type: string
        odd_player:
          description: What happens to the child left over; bye by default.
          enum:
            - stand_in
            - trio
            - bye
          type: string
        round_count:
          description: From 1, the default, to 30.
          format: int64
          type: integer
      required:
        - date
        - child_ids
      type: object
    NewGame:
      additionalProperties: false
      properties:
        children:
          description: The players who are known children, so that the game joins their reports. Any other is a new child.
          items:
            $ref: "#/components/schemas/SeatedChild"
          type: array
        computer:
          description: "Gives the computer a seat after the players', at this strength: easy, medium or hard. A mistake then scores nothing, whatever the rules say."
          type: string
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        players:
          description: Names, in seat order.
          items:
            type: string
          type: array
        rules:
          $ref: "#/components/schemas/Overrides"
          description: By default, the tournament preset.
      required:
        - players
      type: object
    NewInvitation:
      additionalProperties: false
      properties:
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
      type: object
    NewPass:
      additionalProperties: false
      properties:
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        role:
          description: By default scorekeeper, the only role that has tables. With check_in it reads the roster's names and checks children in. With display it reads what the projector shows.
          enum:
            - scorekeeper
            - check_in
            - display
          type: string
        scored_by:
          description: By default adult. Children can score with a pass for one table.
          enum:
            - adult
            - children
          type: string
        tables:
          description: Leave it out for all tables.
          items:
            format: int64
            type: integer
          type: array
      type: object
    NewPlayer:
      additionalProperties: false
      properties:
        age:
          description: On the tournament's date.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        birth_date:
          description: A plain date. It becomes an age, and is not stored.
          type: string
        division_id:
          description: Overrules the grade or age. With null, they decide again.
          format: uuid
          type:
            - string
            - "null"
          x-omitempty: true
        external_id:
          description: The school's own id for the child. No two children of a school may share one.
          type:
            - string
            - "null"
          x-omitempty: true
        extra_seconds:
          description: Added to the time limit of this child's later turns.
          format: int64
          type: integer
        family:
          description: Any label. Children with the same one sit apart.
          type:
            - string
            - "null"
          x-omitempty: true
        grade:
          description: From -1 (Pre-K) and 0 (kindergarten) to 12.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        guest:
          description: The child plays and has a total, but no place, ribbon or qualification.
          type: boolean
        hidden:
          description: Leaves the child off the public pages altogether.
          type: boolean
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        if_new:
          description: Refuses with like_child if the name is, or is like, one on the roster.
          type: boolean
        missed_rounds:
          description: The rounds that the child sits out, each for 0 points.
          items:
            format: int64
            type: integer
          type: array
        name:
          type: string
        school:
          type:
            - string
            - "null"
          x-omitempty: true
        status:
          description: The last three are not seated.
          enum:
            - registered
            - checked_in
            - reserve
            - absent
            - withdrawn
          type: string
        table:
          description: The child sits at this table in every round.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
      required:
        - name
      type: object
    NewPlayoff:
      additionalProperties: false
      properties:
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        player_ids:
          description: Every child who shares the place, best first.
          items:
            format: uuid
            type: string
          type: array
      required:
        - player_ids
      type: object
    NewPracticeLink:
      additionalProperties: false
      properties:
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        name:
          description: What to call the group that gets it. By default, Practice.
          type: string
      type: object
    NewRace:
      additionalProperties: false
      properties:
        children:
          description: The players who are known children, so that erasing one reaches this race.
          items:
            $ref: "#/components/schemas/SeatedChild"
          type: array
        deck:
          description: easy (the default), hard, combined, addition, or the id of one of your own.
          maxLength: 100
          type: string
        first_seat:
          description: Who starts; seat 1 by default.
          format: int64
          maximum: 6
          minimum: 1
          type: integer
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        own_specials:
          description: Shuffles your own specials into the pack; true by default.
          type: boolean
        players:
          description: Two to six names, in seat order.
          items:
            type: string
          type: array
        seconds:
          description: For each answer; 10 by default.
          format: int64
          maximum: 120
          minimum: 1
          type: integer
        seed:
          description: Fixes the shuffles and the server's die. Random by default.
          format: int64
          type: integer
        start_is_question:
          description: Start counts as a ? square.
          type: boolean
      required:
        - players
      type: object
    NewRaceDeck:
      additionalProperties: false
      properties:
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        name:
          examples:
            - Capitals
          type: string
        questions:
          description: Up to 500. Problems are listed by row, from 1.
          items:
            $ref: "#/components/schemas/QuestionCard"
          type: array
      required:
        - name
        - questions
      type: object
    NewRaceSpecial:
      additionalProperties: false
      properties:
        effect:
          enum:
            - forward
            - back
            - roll_again
            - miss_turn
            - swap_ahead
            - swap_behind
            - catch_up
            - leader_back
          type: string
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        squares:
          description: From 1 to 10, for forward, back and leader_back only.
          format: int64
          type: integer
        text:
          description: The card's story. The instruction is added to it.
          examples:
            - The dog ate your shoe.
          type: string
      required:
        - text
        - effect
      type: object
    NewRound:
      additionalProperties: false
      properties:
        number:
          description: Makes a retry safe. Left out, the next round is seated.
          format: int64
          type: integer
      type: object
    NewSchool:
      additionalProperties: false
      properties:
        contact:
          description: The name of the adult to write to.
          type: string
        email:
          type: string
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        name:
          type: string
        phone:
          type: string
        quota:
          description: Overrides the tournament's qualifiers_per_division.
          format: int64
          type: integer
      required:
        - name
      type: object
    NewSeason:
      additionalProperties: false
      properties:
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        name:
          type: string
        school:
          description: The club's school or co-op.
          type:
            - string
            - "null"
          x-omitempty: true
      required:
        - name
      type: object
    NewSubstitute:
      additionalProperties: false
      properties:
        age:
          format: int64
          type: integer
        extra_seconds:
          format: int64
          type: integer
        grade:
          description: With neither a grade nor an age, those of the child who cannot come.
          format: int64
          type: integer
        hidden:
          description: Leaves the child off the public pages.
          type: boolean
        name:
          type: string
      required:
        - name
      type: object
    NewTable:
      additionalProperties: false
      properties:
        id:
          description: The game's; makes a retry safe.
          format: uuid
          type: string
        player_ids:
          description: In seat order. A child alone plays a stand-in.
          items:
            format: uuid
            type: string
          maxItems: 3
          minItems: 1
          type: array
      required:
        - player_ids
      type: object
    NewTournament:
      additionalProperties: false
      properties:
        date:
          description: A plain date, such as 2027-03-13. Ages are counted on it.
          type:
            - string
            - "null"
          x-omitempty: true
        divisions:
          description: The whole list. With none, each grade on the roster becomes one.
          items:
            $ref: "#/components/schemas/DivisionSettings"
          type: array
        first_turn:
          description: Whether the seating (the default) or the dice choose who starts.
          enum:
            - balanced
            - roll
          type: string
        hold_results:
          description: While true, public replies have the seating and no score, place or ribbon.
          type: boolean
        id:
          description: Makes a retry safe.
          format: uuid
          type: string
        name:
          type: string
        odd_player:
          description: What happens to the child left over in a round; stand_in by default.
          enum:
            - stand_in
            - trio
            - bye
          type: string
        participant_ribbons:
          description: Everyone else who played gets a ribbon too.
          type: boolean
        places:
          description: How many places get a ribbon, up to 20; 3 by default.
          format: int64
          type: integer
        qualifiers_per_division:
          description: At a regional, how many children of each school qualify in each division; 2 by default.
          format: int64
          type: integer
        rooms:
          description: The whole list. No table is in two rooms.
          items:
            $ref: "#/components/schemas/Room"
          type: array
        round_count:
          description: From 1 to 30; 3 by default.
          format: int64
          type: integer
        round_times:
          description: When each round starts, as 09:25 on the venue's clock. The last rounds may have no time.
          items:
            type: string
          type: array
        rules:
          $ref: "#/components/schemas/Overrides"
          description: Changes to the present rules, or a preset to start afresh from. Games in rounds that have started keep theirs.
        school:
          description: The school that holds the tournament.
          type:
            - string
            - "null"
          x-omitempty: true
        school_awards:
          $ref: "#/components/schemas/SchoolAwardRule"
          description: The whole rule; none by default. A finished tournament that has none can be given them.
        scorekeepers:
          description: How many adults can keep score. The desk plans by it.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        season_id:
          description: A season of yours. The tournament's children become the season's, and its games count in the season table.
          format: uuid
          type:
            - string
            - "null"
          x-omitempty: true
        seed:
          description: The same roster and seed give the same draw.
          format: int64
          type: integer
        stand_ins:
          description: The most stand-ins that a round may have. Further odd children join trios. With null, there is no limit.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        table_count:
          description: How many tables there are. The desk plans by it, and the seating does not.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        tiebreaks:
          description: Applied in order to equal totals.
          items:
            enum:
              - wins
              - best_round
              - fewest_zeros
            type: string
          type: array
        ties:
          description: Whether shared places run 1, 1, 3 (the default) or 1, 1, 2.
          enum:
            - skip
            - dense
          type: string
      required:
        - name
      type: object
    Next:
      properties:
        number:
          description: The turn's place in the game, from 1.
          examples:
            - 8
          format: int64
          type: integer
        seat:
          description: Who plays it.
          examples:
            - 2
          format: int64
          type: integer
      required:
        - number
        - seat
      type: object
    Notes:
      properties:
        printed_address:
          description: The address in the table cards that were printed last. Empty if none were.
          examples:
            - http://192.168.1.20:8080
          type: string
        ticks:
          description: What has been ticked off, each as a word, a colon, and ids or numbers.
          examples:
            - - shared:3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3:59
          items:
            type: string
          type: array
      required:
        - printed_address
        - ticks
      type: object
    NotesPatch:
      additionalProperties: false
      properties:
        printed_address:
          type: string
        tick:
          description: Ticks to add.
          items:
            type: string
          type: array
        untick:
          description: Ticks to take away.
          items:
            type: string
          type: array
      type: object
    Notice:
      properties:
        closed:
          description: That day is over. A link still takes substitutes, and an organizer can still take in results.
          examples:
            - false
          type: boolean
        closes_on:
          description: The last day on which a school's link takes results. Null for none.
          examples:
            - "2027-04-03"
          format: date
          type:
            - string
            - "null"
        text:
          description: Plain text, with its line breaks.
          examples:
            - Bring a pencil and a packed lunch.
          type: string
        times:
          examples:
            - Check-in 8:30, ribbons at noon
          type: string
        venue:
          examples:
            - Valley Hall, 12 Mill Road
          type: string
      required:
        - text
        - venue
        - times
        - closes_on
        - closed
      type: object
    NoticePatch:
      additionalProperties: false
      properties:
        closes_on:
          description: A plain date. With null, the links take results until the regional is finished.
          type:
            - string
            - "null"
          x-omitempty: true
        text:
          type: string
        times:
          type: string
        utc_offset:
          description: Minutes east of UTC, of the clock by which the closing date ends. By default, the server's.
          format: int64
          type: integer
        venue:
          type: string
      type: object
    NumberFacts:
      properties:
        number:
          examples:
            - 216
          format: int64
          type: integer
        of:
          description: How many equally likely rolls there are.
          examples:
            - 216
          format: int64
          type: integer
        on_board:
          examples:
            - true
          type: boolean
        rolls:
          items:
            $ref: "#/components/schemas/MakingRoll"
          type: array
        ways:
          description: How many of the equally likely rolls make it.
          examples:
            - 1
          format: int64
          type: integer
        why:
          description: "For the largest number, and for one that no roll makes: the reason, a sentence a step."
          examples:
            - []
          items:
            type: string
          type: array
      required:
        - number
        - on_board
        - ways
        - of
        - rolls
        - why
      type: object
    OpenGame:
      properties:
        id:
          format: uuid
          type: string
        round:
          examples:
            - 2
          format: int64
          type: integer
        table:
          examples:
            - 4
          format: int64
          type: integer
      required:
        - id
        - round
        - table
      type: object
    OperationUse:
      properties:
        operation:
          enum:
            - +
            - "-"
            - "*"
            - /
          examples:
            - +
          type: string
        turns:
          description: Valid turns whose equation had it or, with no equation, whose square cannot be made without it.
          examples:
            - 7
          format: int64
          type: integer
      required:
        - operation
        - turns
      type: object
    Opponent:
      properties:
        name:
          examples:
            - Ben Okafor
          type: string
        namesake:
          description: The child's number on the season's roster, to show after a name that another there shares.
          examples:
            - 12
          format: int64
          type: integer
        score:
          examples:
            - 27
          format: int64
          type: integer
      required:
        - name
        - score
      type: object
    Organizer:
      properties:
        email:
          examples:
            - second@example.org
          type: string
        id:
          description: The account's.
          format: uuid
          type: string
        name:
          examples:
            - Front desk
          type: string
        owner:
          description: Only the owner, or an admin, can share or delete the tournament.
          examples:
            - false
          type: boolean
      required:
        - id
        - email
        - name
        - owner
      type: object
    OurWinner:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        division:
          examples:
            - Grade 4
          type: string
        external_id:
          examples:
            - "1002"
          type: string
        extra_seconds:
          examples:
            - 0
          format: int64
          type: integer
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        hidden:
          examples:
            - false
          type: boolean
        name:
          examples:
            - Ada Lindqvist
          type: string
        place:
          examples:
            - 1
          format: int64
          type: integer
        player_id:
          description: On the school's own roster. It is not sent.
          format: uuid
          type: string
        total:
          description: Or a season's mean, to two decimals.
          examples:
            - 98
          format: double
          type: number
      required:
        - player_id
        - name
        - grade
        - age
        - division
        - place
        - total
        - hidden
        - extra_seconds
        - external_id
      type: object
    OurWinners:
      properties:
        children:
          description: By division, best first.
          items:
            $ref: "#/components/schemas/OurWinner"
          type: array
        unplaced:
          description: The names of those who cannot be sent, since they have neither a grade nor an age.
          examples:
            - []
          items:
            type: string
          type: array
      required:
        - children
        - unplaced
      type: object
    Outcome:
      properties:
        changed:
          description: After a correction, insertion or removal, the turns whose player, verdict or points changed.
          items:
            $ref: "#/components/schemas/Turn"
          type: array
        dice:
          description: After a roll, the dice.
          examples:
            - - 3
              - 4
              - 2
          items:
            format: int64
            type: integer
          type: array
        head:
          format: uuid
          type: string
        next:
          description: Null once the game is over.
          oneOf:
            - $ref: "#/components/schemas/Next"
            - type: "null"
        status:
          enum:
            - ready
            - playing
            - complete
            - void
          examples:
            - playing
          type: string
        totals:
          examples:
            - - 1
              - 0
          items:
            format: int64
            type: integer
          type: array
        turn:
          $ref: "#/components/schemas/Turn"
          description: The turn that was played, challenged, corrected or inserted.
        version:
          examples:
            - 1
          format: int64
          type: integer
        winners:
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
      required:
        - totals
        - winners
        - next
        - status
        - head
        - version
      type: object
    OverQuota:
      properties:
        children:
          description: All who are to play, apart from guests.
          items:
            $ref: "#/components/schemas/Named"
          type: array
        division:
          examples:
            - Grade 4
          type: string
        quota:
          examples:
            - 2
          format: int64
          type: integer
        school:
          examples:
            - Maple Co-op
          type: string
        school_id:
          format: uuid
          type: string
      required:
        - school_id
        - school
        - division
        - quota
        - children
      type: object
    Overrides:
      additionalProperties: false
      properties:
        always_calculate:
          description: Whether children who score their own table build the calculation on every turn.
          examples:
            - false
          type: boolean
        board:
          description: standard, spiral, junior, tic_tac_toe_math, grade3 to grade6, d10 or large; or rows of numbers, up to 32 by 32, with null for a hole.
          oneOf:
            - type: string
            - items:
                items:
                  type:
                    - integer
                    - "null"
                type: array
              type: array
        dice:
          description: The number of faces on each of the three dice, from 2 to 30. The d10 and large boards bring their own dice if this is left out.
          examples:
            - - 6
              - 6
              - 6
          items:
            format: int64
            type: integer
          type: array
        ends:
          description: "Ignored: the preset decides."
          type: string
        fraction_steps:
          description: Whether the first step may be a fraction.
          examples:
            - true
          type: boolean
        grid:
          description: The rows of a custom board. Ignored when board names a built-in board or is itself a grid.
          items:
            items:
              format: int64
              type:
                - integer
                - "null"
            type: array
          type: array
        line:
          description: "For tic_tac_toe, the marks in a line that win: 3, 4 or 5."
          format: int64
          type: integer
        max_players:
          description: "Ignored: the preset decides."
          format: int64
          type: integer
        min_players:
          description: "Ignored: the preset decides."
          format: int64
          type: integer
        mistakes:
          description: "zero: a mistake scores nothing. stand: it scores unless it is challenged."
          examples:
            - zero
          type: string
        negative_steps:
          description: Whether the first step may be below zero.
          examples:
            - true
          type: boolean
        operations:
          description: "The operations allowed: + - * and /, or their names."
          items:
            type: string
          type: array
        preset:
          description: "The rules to begin from: tournament (the default), classic, neighbors, hybrid, extended, tic_tac_toe or junior."
          examples:
            - tournament
          type: string
        scoring:
          description: standard, neighbors or hybrid.
          examples:
            - standard
          type: string
        seconds:
          description: The time for a turn, up to 3600. Null or 0 is no limit.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        steal:
          description: Whether a challenger may take a turn that was passed or timed out.
          examples:
            - false
          type: boolean
        turns:
          description: Turns for each player, from 1 to 500.
          examples:
            - 10
          format: int64
          type: integer
      type: object
    Overview:
      properties:
        divisions:
          description: The same children by the regional's division, highest total first.
          items:
            $ref: "#/components/schemas/DivisionResults"
          type: array
        items:
          description: The schools that have reported, by name.
          items:
            $ref: "#/components/schemas/SchoolResults"
          type: array
        lookalikes:
          description: Schools that may be one. They are never merged unasked.
          items:
            $ref: "#/components/schemas/Lookalike"
          type: array
        over_quota:
          description: Schools with more children to play in a division than their quotas.
          items:
            $ref: "#/components/schemas/OverQuota"
          type: array
        waiting:
          description: Those that have not.
          items:
            $ref: "#/components/schemas/School"
          type: array
      required:
        - items
        - waiting
        - divisions
        - lookalikes
        - over_quota
      type: object
    PageAuditLine:
      properties:
        items:
          items:
            $ref: "#/components/schemas/AuditLine"
          type: array
        next_cursor:
          description: Send it as cursor for the next page. Left out on the last.
          type: string
      required:
        - items
      type: object
    PageKnownChild:
      properties:
        items:
          items:
            $ref: "#/components/schemas/KnownChild"
          type: array
        next_cursor:
          description: Send it as cursor for the next page. Left out on the last.
          type: string
      required:
        - items
      type: object
    PageListedGame:
      properties:
        items:
          items:
            $ref: "#/components/schemas/ListedGame"
          type: array
        next_cursor:
          description: Send it as cursor for the next page. Left out on the last.
          type: string
      required:
        - items
      type: object
    PageRaceSummary:
      properties:
        items:
          items:
            $ref: "#/components/schemas/RaceSummary"
          type: array
        next_cursor:
          description: Send it as cursor for the next page. Left out on the last.
          type: string
      required:
        - items
      type: object
    PageSeason:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Season"
          type: array
        next_cursor:
          description: Send it as cursor for the next page. Left out on the last.
          type: string
      required:
        - items
      type: object
    PageTournament:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Tournament"
          type: array
        next_cursor:
          description: Send it as cursor for the next page. Left out on the last.
          type: string
      required:
        - items
      type: object
    Pass:
      properties:
        code:
          examples:
            - 7KQ4M2XD
          type: string
        id:
          format: uuid
          type: string
        last_seen_at:
          description: When it was last used, to within ten seconds.
          format: date-time
          type:
            - string
            - "null"
        role:
          enum:
            - scorekeeper
            - check_in
            - display
          examples:
            - scorekeeper
          type: string
        scored_by:
          description: Who holds the tablet.
          enum:
            - adult
            - children
          examples:
            - adult
          type: string
        tables:
          description: Empty for all tables.
          examples:
            - - 4
          items:
            format: int64
            type: integer
          type: array
        tablets:
          description: "In a list of passes: the tablets that use it and have said where they are."
          items:
            $ref: "#/components/schemas/Tablet"
          type: array
        tournament_id:
          format: uuid
          type: string
        url:
          description: Opens the page for its role, signed in. The code is in the fragment, which browsers do not send.
          examples:
            - http://192.168.1.20:8080/score#code=7KQ4M2XD
          type: string
      required:
        - id
        - tournament_id
        - code
        - url
        - tables
        - role
        - scored_by
        - last_seen_at
      type: object
    PassPatch:
      additionalProperties: false
      properties:
        scored_by:
          description: Children can score with a pass for one table.
          enum:
            - adult
            - children
          type: string
      type: object
    PasswordChange:
      additionalProperties: false
      properties:
        new_password:
          description: At least 8 characters.
          type: string
        password:
          description: The present one.
          type: string
      required:
        - password
        - new_password
      type: object
    PasswordReset:
      additionalProperties: false
      properties:
        code:
          description: From the link that a second start of Contig opens.
          type: string
        email:
          description: The account's.
          type: string
        new_password:
          description: At least 8 characters.
          type: string
      required:
        - email
        - new_password
        - code
      type: object
    Player:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        age_on:
          description: The day on which the age held.
          examples:
            - "2027-03-13"
          format: date
          type:
            - string
            - "null"
        child_id:
          description: The same in every tournament that this child was copied or imported into.
          format: uuid
          type: string
        division:
          examples:
            - Grade 4
          type: string
        division_id:
          format: uuid
          type: string
        erased:
          examples:
            - false
          type: boolean
        external_id:
          description: The school's own id for the child, or empty. Imports match on it, and the public never sees it.
          examples:
            - "1001"
          type: string
        extra_seconds:
          examples:
            - 0
          format: int64
          type: integer
        family:
          description: A label, or the opaque key that an import made. Give another child the same to keep them apart.
          examples:
            - blue van
          type: string
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        guest:
          examples:
            - false
          type: boolean
        hidden:
          examples:
            - false
          type: boolean
        id:
          format: uuid
          type: string
        missed_rounds:
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
        name:
          examples:
            - Ada Lindqvist
          type: string
        namesake:
          description: The child's number on the roster, to show after a name that another there shares. Left out for any other.
          examples:
            - 12
          format: int64
          type: integer
        public_name:
          description: What the public page calls a child whose short name another shares. Left out for any other.
          examples:
            - Ada Li.
          type: string
        school:
          examples:
            - Maple Co-op
          type: string
        status:
          enum:
            - registered
            - checked_in
            - reserve
            - absent
            - withdrawn
          examples:
            - registered
          type: string
        table:
          description: Where the child sits in every round, or null.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        tournament_id:
          format: uuid
          type: string
      required:
        - id
        - child_id
        - tournament_id
        - name
        - external_id
        - grade
        - age
        - age_on
        - school
        - family
        - division_id
        - division
        - status
        - extra_seconds
        - missed_rounds
        - hidden
        - table
        - guest
        - erased
      type: object
    PlayerMerge:
      additionalProperties: false
      properties:
        counts:
          description: Overrules which place counts, in started rounds where both have one.
          items:
            $ref: "#/components/schemas/RoundChoice"
          type: array
        into:
          description: The player who remains, whose name, grade, school and division stand.
          format: uuid
          type: string
      required:
        - into
      type: object
    PlayerPatch:
      additionalProperties: false
      properties:
        age:
          description: On the tournament's date.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        birth_date:
          description: A plain date. It becomes an age, and is not stored.
          type: string
        division_id:
          description: Overrules the grade or age. With null, they decide again.
          format: uuid
          type:
            - string
            - "null"
          x-omitempty: true
        external_id:
          description: The school's own id for the child. No two children of a school may share one.
          type:
            - string
            - "null"
          x-omitempty: true
        extra_seconds:
          description: Added to the time limit of this child's later turns.
          format: int64
          type: integer
        family:
          description: Any label. Children with the same one sit apart.
          type:
            - string
            - "null"
          x-omitempty: true
        grade:
          description: From -1 (Pre-K) and 0 (kindergarten) to 12.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        guest:
          description: The child plays and has a total, but no place, ribbon or qualification.
          type: boolean
        hidden:
          description: Leaves the child off the public pages altogether.
          type: boolean
        missed_rounds:
          description: The rounds that the child sits out, each for 0 points.
          items:
            format: int64
            type: integer
          type: array
        name:
          type: string
        school:
          type:
            - string
            - "null"
          x-omitempty: true
        status:
          description: The last three are not seated.
          enum:
            - registered
            - checked_in
            - reserve
            - absent
            - withdrawn
          type: string
        table:
          description: The child sits at this table in every round.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
      type: object
    PlayersPatch:
      additionalProperties: false
      properties:
        age:
          description: On the tournament's date.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        birth_date:
          description: A plain date. It becomes an age, and is not stored.
          type: string
        division_id:
          description: Overrules the grade or age. With null, they decide again.
          format: uuid
          type:
            - string
            - "null"
          x-omitempty: true
        external_id:
          description: The school's own id for the child. No two children of a school may share one.
          type:
            - string
            - "null"
          x-omitempty: true
        extra_seconds:
          description: Added to the time limit of this child's later turns.
          format: int64
          type: integer
        family:
          description: Any label. Children with the same one sit apart.
          type:
            - string
            - "null"
          x-omitempty: true
        grade:
          description: From -1 (Pre-K) and 0 (kindergarten) to 12.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        guest:
          description: The child plays and has a total, but no place, ribbon or qualification.
          type: boolean
        hidden:
          description: Leaves the child off the public pages altogether.
          type: boolean
        missed_rounds:
          description: The rounds that the child sits out, each for 0 points.
          items:
            format: int64
            type: integer
          type: array
        player_ids:
          items:
            format: uuid
            type: string
          maxItems: 1000
          minItems: 1
          type: array
        school:
          type:
            - string
            - "null"
          x-omitempty: true
        status:
          description: The last three are not seated.
          enum:
            - registered
            - checked_in
            - reserve
            - absent
            - withdrawn
          type: string
        table:
          description: The child sits at this table in every round.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
      required:
        - player_ids
      type: object
    Playoff:
      properties:
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        lapsed:
          description: It decides no place now, because its tie has changed or a later play-off replaced it.
          examples:
            - false
          type: boolean
        player_ids:
          description: Best first.
          items:
            format: uuid
            type: string
          type: array
      required:
        - id
        - player_ids
        - created_at
        - lapsed
      type: object
    Post:
      properties:
        finished:
          examples:
            - false
          type: boolean
        first_turn:
          description: With roll, the table says who starts.
          enum:
            - balanced
            - roll
          examples:
            - balanced
          type: string
        id:
          format: uuid
          type: string
        round_count:
          examples:
            - 3
          format: int64
          type: integer
        scored_by:
          description: Who holds the tablet.
          enum:
            - adult
            - children
          examples:
            - adult
          type: string
        tables:
          description: Empty for all tables.
          examples:
            - - 4
          items:
            format: int64
            type: integer
          type: array
        tournament_id:
          format: uuid
          type: string
        tournament_name:
          examples:
            - Spring Contig Day
          type: string
      required:
        - id
        - tables
        - scored_by
        - tournament_id
        - tournament_name
        - round_count
        - first_turn
        - finished
      type: object
    PracticeLink:
      properties:
        code:
          examples:
            - 7KQ4M2XD9B
          type: string
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        name:
          examples:
            - Tuesday club
          type: string
        url:
          description: Opens the practice page, signed in. The code is in the fragment, which browsers do not send.
          examples:
            - http://192.168.1.20:8080/practice#code=7KQ4M2XD9B
          type: string
      required:
        - id
        - name
        - code
        - url
        - created_at
      type: object
    PreviewChild:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        division:
          description: Empty unless the spreadsheet names one.
          examples:
            - Juniors
          type: string
        external_id:
          examples:
            - "1001"
          type: string
        extra_seconds:
          examples:
            - 0
          format: int64
          type: integer
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        hidden:
          description: The spreadsheet keeps the child off the public page.
          examples:
            - false
          type: boolean
        known:
          description: The child is on the roster already, and would not be added again.
          examples:
            - false
          type: boolean
        match:
          $ref: "#/components/schemas/RowMatch"
          description: Who on the roster this is, or may be. Left out for a new child.
        name:
          examples:
            - Ada Lindqvist
          type: string
        reserve:
          examples:
            - false
          type: boolean
        row:
          examples:
            - 2
          format: int64
          type: integer
        school:
          examples:
            - Maple Co-op
          type: string
        updated:
          description: The child is known, and would be corrected, hidden, or given a student id or more extra seconds.
          examples:
            - false
          type: boolean
      required:
        - row
        - name
        - grade
        - age
        - school
        - division
        - reserve
        - known
        - hidden
        - extra_seconds
        - updated
        - external_id
      type: object
    Problem:
      properties:
        code:
          description: "Stable: programs can switch on it."
          examples:
            - bad_dice
          type: string
        conflict_id:
          description: The conflict that holds the entry.
          format: uuid
          type: string
        conflict_ids:
          description: The conflicts that stand in the way.
          items:
            type: string
          type: array
        detail:
          description: What went wrong and what to do, for a person.
          examples:
            - A die with 6 faces cannot show 7.
          type: string
        fields:
          description: The fields or parameters at fault, where that is known.
          items:
            type: string
          type: array
        game_ids:
          description: The games that stand in the way.
          items:
            type: string
          type: array
        head:
          description: "With held: the game's head."
          format: uuid
          type: string
        held:
          description: The entry was stored for the organizer to settle. Do not send it again.
          type: boolean
        player_ids:
          description: The children concerned.
          items:
            type: string
          type: array
        rows:
          description: Every problem in a spreadsheet, by row.
          items:
            $ref: "#/components/schemas/Row"
          type: array
        status:
          examples:
            - 422
          format: int64
          type: integer
        technical:
          description: The request's form is wrong, so the detail names fields and is meant for a programmer. No other detail names one.
          type: boolean
        title:
          examples:
            - Unprocessable Entity
          type: string
        totals:
          description: "With held: the game's totals as they count now."
          examples:
            - - 6
              - 5
          items:
            format: int64
            type: integer
          type: array
        turn:
          description: The turn of a sheet that is at fault, from 1.
          format: int64
          type: integer
        type:
          examples:
            - about:blank
          type: string
        version:
          description: "With held: the game's version."
          examples:
            - 7
          format: int64
          type: integer
        warnings:
          description: What else is worth a look in the spreadsheet.
          items:
            $ref: "#/components/schemas/Row"
          type: array
      required:
        - type
        - title
        - status
        - code
        - detail
      type: object
    Progress:
      properties:
        game_id:
          format: uuid
          type: string
        hand_raised:
          examples:
            - false
          type: boolean
        in_conflict:
          description: It has entries that wait to be settled.
          examples:
            - false
          type: boolean
        score:
          $ref: "#/components/schemas/SheetScore"
          description: These fields of its sheet.
      required:
        - game_id
        - score
        - in_conflict
        - hand_raised
      type: object
    PublicChild:
      properties:
        guest:
          type: boolean
        name:
          examples:
            - Ada L.
          type: string
        player_id:
          format: uuid
          type: string
      required:
        - player_id
        - name
      type: object
    PublicDivision:
      properties:
        id:
          format: uuid
          type: string
        name:
          examples:
            - Grade 4
          type: string
        rows:
          items:
            $ref: "#/components/schemas/PublicRow"
          type: array
      required:
        - id
        - name
        - rows
      type: object
    PublicDivisionScores:
      properties:
        id:
          format: uuid
          type: string
        name:
          examples:
            - Grade 4
          type: string
        rows:
          items:
            $ref: "#/components/schemas/PublicScore"
          type: array
      required:
        - id
        - name
        - rows
      type: object
    PublicGame:
      properties:
        id:
          format: uuid
          type: string
        room:
          description: Left out for a table that is in no room.
          examples:
            - Library
          type: string
        round:
          examples:
            - 1
          format: int64
          type: integer
        seats:
          items:
            $ref: "#/components/schemas/PublicSeat"
          type: array
        status:
          enum:
            - ready
            - playing
            - complete
          examples:
            - playing
          type: string
        table:
          examples:
            - 4
          format: int64
          type: integer
        totals:
          description: In seat order. Null before the game begins, for a hidden child, and while results are held back.
          items:
            format: int64
            type:
              - integer
              - "null"
          type: array
      required:
        - id
        - round
        - table
        - status
        - seats
        - totals
      type: object
    PublicLink:
      properties:
        slug:
          examples:
            - 9t2wq6hz0c4kdm8xb3ra7kq4
          type: string
        url:
          examples:
            - http://192.168.1.20:8080/public/9t2wq6hz0c4kdm8xb3ra7kq4
          type: string
      required:
        - slug
        - url
      type: object
    PublicRound:
      properties:
        bye_names:
          description: In the order of byes.
          examples:
            - - Cy M.
          items:
            type: string
          type: array
        byes:
          items:
            format: uuid
            type: string
          type: array
        games:
          items:
            $ref: "#/components/schemas/PublicGame"
          type: array
        number:
          examples:
            - 1
          format: int64
          type: integer
        started:
          examples:
            - true
          type: boolean
      required:
        - number
        - started
        - games
        - byes
        - bye_names
      type: object
    PublicRoundScores:
      properties:
        started:
          examples:
            - true
          type: boolean
        statuses:
          items:
            enum:
              - ready
              - playing
              - complete
            type: string
          type: array
        totals:
          items:
            items:
              format: int64
              type:
                - integer
                - "null"
            type: array
          type: array
      required:
        - started
        - statuses
        - totals
      type: object
    PublicRow:
      properties:
        decided_by:
          examples:
            - wins
          type:
            - string
            - "null"
        guest:
          description: The child has a total, and no place or ribbon.
          type: boolean
        name:
          examples:
            - Ada L.
          type: string
        place:
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        player_id:
          format: uuid
          type: string
        ribbon:
          examples:
            - first
          type:
            - string
            - "null"
        round_scores:
          items:
            format: double
            type:
              - number
              - "null"
          type: array
        total:
          examples:
            - 59
          format: double
          type: number
      required:
        - player_id
        - name
        - round_scores
        - total
        - place
        - ribbon
        - decided_by
      type: object
    PublicScore:
      properties:
        child:
          description: An index into the seating's children, from 0.
          examples:
            - 0
          format: int64
          type: integer
        decided_by:
          examples:
            - wins
          type: string
        place:
          examples:
            - 1
          format: int64
          type: integer
        ribbon:
          examples:
            - first
          type: string
        round_scores:
          items:
            format: double
            type:
              - number
              - "null"
          type: array
        total:
          examples:
            - 59
          format: double
          type: number
      required:
        - child
        - round_scores
        - total
      type: object
    PublicScores:
      properties:
        divisions:
          items:
            $ref: "#/components/schemas/PublicDivisionScores"
          type: array
        final:
          examples:
            - false
          type: boolean
        hold_results:
          examples:
            - false
          type: boolean
        rounds:
          description: In the order of the seating's rounds.
          items:
            $ref: "#/components/schemas/PublicRoundScores"
          type: array
      required:
        - final
        - hold_results
        - divisions
        - rounds
      type: object
    PublicSeat:
      properties:
        name:
          examples:
            - Ada L.
          type: string
        player_id:
          format: uuid
          type: string
        seat:
          examples:
            - 1
          format: int64
          type: integer
        stand_in:
          examples:
            - false
          type: boolean
      required:
        - seat
        - name
        - stand_in
      type: object
    PublicSeatedRound:
      properties:
        bye_names:
          examples:
            - - Cy M.
          items:
            type: string
          type: array
        byes:
          items:
            format: uuid
            type: string
          type: array
        games:
          items:
            $ref: "#/components/schemas/PublicTable"
          type: array
        number:
          examples:
            - 1
          format: int64
          type: integer
      required:
        - number
        - games
        - byes
        - bye_names
      type: object
    PublicSeating:
      properties:
        children:
          description: Those in the standings, in no meaningful order.
          items:
            $ref: "#/components/schemas/PublicChild"
          type: array
        rounds:
          items:
            $ref: "#/components/schemas/PublicSeatedRound"
          type: array
        tournament:
          $ref: "#/components/schemas/PublicTournament"
      required:
        - tournament
        - children
        - rounds
      type: object
    PublicStandings:
      properties:
        divisions:
          items:
            $ref: "#/components/schemas/PublicDivision"
          type: array
        final:
          examples:
            - false
          type: boolean
        hold_results:
          description: The results are held back. Rows are then in order of name, with a total of 0 and no score, place or ribbon.
          examples:
            - false
          type: boolean
        note:
          examples:
            - "Provisional: 1 game is not finished (round 2 table 4)."
          type: string
        provisional:
          examples:
            - true
          type: boolean
      required:
        - final
        - provisional
        - note
        - hold_results
        - divisions
      type: object
    PublicTable:
      properties:
        id:
          format: uuid
          type: string
        room:
          examples:
            - Library
          type: string
        seats:
          items:
            $ref: "#/components/schemas/PublicSeat"
          type: array
        table:
          examples:
            - 4
          format: int64
          type: integer
      required:
        - id
        - table
        - seats
      type: object
    PublicTournament:
      properties:
        date:
          examples:
            - "2027-03-13"
          format: date
          type:
            - string
            - "null"
        final:
          examples:
            - false
          type: boolean
        name:
          examples:
            - Spring Contig Day
          type: string
        round_count:
          examples:
            - 3
          format: int64
          type: integer
        round_times:
          description: When each round starts, on the venue's clock. The last rounds may have no time.
          examples:
            - - "09:00"
          items:
            type: string
          type: array
        rounds_seated:
          examples:
            - 3
          format: int64
          type: integer
      required:
        - name
        - date
        - round_count
        - round_times
        - rounds_seated
        - final
      type: object
    PublicUpdate:
      properties:
        scores:
          $ref: "#/components/schemas/PublicScores"
        seating:
          $ref: "#/components/schemas/PublicSeating"
          description: Left out if it is the same as in the version that you have.
        version:
          description: Send it as have with the next request.
          examples:
            - 5d41402abc4b2a76b9719d91.7d793037a0760186574b0282
          type: string
      required:
        - version
        - scores
      type: object
    Qualifier:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        chosen:
          description: A person set the status.
          examples:
            - false
          type: boolean
        division:
          description: The regional's, by the child's grade or age. Empty if none takes the child.
          examples:
            - Grade 4
          type: string
        external_id:
          description: The school's own id for the child.
          examples:
            - "1002"
          type: string
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        id:
          format: uuid
          type: string
        name:
          examples:
            - Ada Lindqvist
          type: string
        note:
          description: Why the total does not compare with other schools'. Empty if it does, or if that is not known.
          examples:
            - Played 2 rounds, where the usual here is 3.
          type: string
        pending:
          description: What enrolling would do for this child.
          enum:
            - add
            - update
            - remove
            - null
          examples:
            - add
          type:
            - string
            - "null"
        player_id:
          description: The child on the roster, once enrolled.
          format: uuid
          type:
            - string
            - "null"
        rank:
          description: Among the school's children in this division of the regional. Equals share one.
          examples:
            - 1
          format: int64
          type: integer
        school:
          examples:
            - Maple Co-op
          type: string
        school_id:
          format: uuid
          type: string
        school_place:
          description: The place that the school gave, or else the rank. 0 for a substitute who is not on the school's list.
          examples:
            - 1
          format: int64
          type: integer
        status:
          description: Tied is at the cut, where someone must choose. Dropped is a child on the roster whom the school's newer results leave out.
          enum:
            - qualified
            - tied
            - alternate
            - declined
            - dropped
          examples:
            - qualified
          type: string
        substitute_id:
          description: The qualifier whom the school sends instead of this child.
          format: uuid
          type: string
        total:
          description: Null where the school sent only an order.
          examples:
            - 98
          format: double
          type:
            - number
            - "null"
        verified:
          description: Every point was replayed from turns. Otherwise the total is as reported.
          examples:
            - true
          type: boolean
      required:
        - id
        - name
        - grade
        - age
        - school
        - school_id
        - division
        - school_place
        - rank
        - total
        - verified
        - note
        - status
        - chosen
        - player_id
        - pending
      type: object
    QuestionCard:
      additionalProperties: false
      properties:
        answer:
          description: A whole or decimal number is tapped on a keypad. An opponent judges any other answer.
          examples:
            - "42"
          type: string
        text:
          examples:
            - 6 × 7
          type: string
      required:
        - text
        - answer
      type: object
    Race:
      properties:
        deck_name:
          examples:
            - Easy times tables
          type: string
        doubled_digits:
          description: The digits that some answer in the deck has twice running. A double tap on any other key is a slip.
          examples:
            - "46789"
          type: string
        id:
          format: uuid
          type: string
        last:
          $ref: "#/components/schemas/RaceRolled"
          description: The latest move that stands, if it was a roll.
        last_answer:
          $ref: "#/components/schemas/RaceAnswered"
          description: The latest move that stands, if it was an answer.
        next:
          $ref: "#/components/schemas/RaceNext"
          description: Left out once the race is won.
        oracles:
          description: How many each seat holds.
          items:
            format: int64
            type: integer
          type: array
        positions:
          description: In seat order, each an index into track.
          items:
            format: int64
            type: integer
          type: array
        seats:
          items:
            $ref: "#/components/schemas/RaceSeat"
          type: array
        seconds:
          description: For each answer.
          examples:
            - 10
          format: int64
          type: integer
        signs:
          description: Some answer in the deck needs a minus or a decimal point on the keypad.
          type: boolean
        start_is_question:
          type: boolean
        track:
          items:
            enum:
              - start
              - plain
              - question
              - special
              - win
            type: string
          type: array
        version:
          description: Counts the answers, rolls and undos, so it only rises.
          format: int64
          type: integer
        winner:
          description: A seat, or null.
          format: int64
          type:
            - integer
            - "null"
      required:
        - id
        - version
        - deck_name
        - seconds
        - start_is_question
        - signs
        - seats
        - track
        - positions
        - oracles
        - winner
      type: object
    RaceAnswer:
      additionalProperties: false
      properties:
        answer:
          description: What the player tapped or typed.
          examples:
            - "42"
          type: string
        correct:
          description: An opponent's ruling. Send false when no answer came.
          type: boolean
        elapsed_ms:
          description: Since the question was shown. Exactly the limit is in time. Without it, the answer is not timed.
          format: int64
          minimum: 0
          type: integer
        id:
          description: Makes a retry safe. Unique within the race.
          format: uuid
          type: string
        oracle:
          description: Plays the Oracle in place of an answer.
          type: boolean
        version:
          description: Refuses the move unless the race is still at this version.
          format: int64
          minimum: 0
          type: integer
      type: object
    RaceAnswered:
      properties:
        question:
          $ref: "#/components/schemas/QuestionCard"
        seat:
          format: int64
          type: integer
        spelling:
          description: An opponent read the question out.
          type: boolean
        verdict:
          enum:
            - right
            - wrong
            - late
            - oracle
          type: string
      required:
        - seat
        - question
        - verdict
      type: object
    RaceCard:
      properties:
        effect:
          enum:
            - forward
            - back
            - roll_again
            - miss_turn
            - swap_ahead
            - swap_behind
            - catch_up
            - leader_back
            - oracle
          type: string
        instruction:
          examples:
            - Go forward 5 squares.
          type: string
        squares:
          format: int64
          type: integer
        text:
          examples:
            - Rocket boots!
          type: string
      required:
        - text
        - effect
        - instruction
      type: object
    RaceDeck:
      properties:
        id:
          description: Left out of a dry run.
          format: uuid
          type: string
        name:
          examples:
            - Capitals
          type: string
        questions:
          description: Up to 500. Problems are listed by row, from 1.
          items:
            $ref: "#/components/schemas/QuestionCard"
          type: array
        warnings:
          description: What is worth a look in the cards just sent.
          items:
            $ref: "#/components/schemas/Row"
          type: array
      required:
        - name
        - questions
      type: object
    RaceDeckBody:
      additionalProperties: false
      properties:
        name:
          examples:
            - Capitals
          type: string
        questions:
          description: Up to 500. Problems are listed by row, from 1.
          items:
            $ref: "#/components/schemas/QuestionCard"
          type: array
      required:
        - name
        - questions
      type: object
    RaceDeckSummary:
      properties:
        id:
          format: uuid
          type: string
        name:
          examples:
            - Capitals
          type: string
        size:
          description: How many questions it has.
          format: int64
          type: integer
      required:
        - id
        - name
        - size
      type: object
    RaceKit:
      properties:
        decks:
          items:
            $ref: "#/components/schemas/BuiltInDeck"
          type: array
        specials:
          items:
            $ref: "#/components/schemas/RaceCard"
          type: array
        track:
          items:
            enum:
              - start
              - plain
              - question
              - special
              - win
            type: string
          type: array
      required:
        - track
        - decks
        - specials
      type: object
    RaceNext:
      properties:
        awaits:
          enum:
            - answer
            - roll
          type: string
        question:
          $ref: "#/components/schemas/RaceQuestion"
        seat:
          format: int64
          type: integer
        skipped:
          description: The seats that have just missed a turn.
          items:
            format: int64
            type: integer
          type: array
      required:
        - seat
        - awaits
      type: object
    RaceQuestion:
      properties:
        answer:
          description: Only where it is no number, so that an opponent must judge.
          type: string
        spelling:
          description: The text gives the answer away, so an opponent reads it out and the player must not see it.
          type: boolean
        text:
          examples:
            - 6 × 7
          type: string
      required:
        - text
      type: object
    RaceRoll:
      additionalProperties: false
      properties:
        die:
          description: What a real die shows. Without it, the server rolls.
          format: int64
          type: integer
        id:
          description: Makes a retry safe. Unique within the race.
          format: uuid
          type: string
        version:
          description: Refuses the move unless the race is still at this version.
          format: int64
          minimum: 0
          type: integer
      type: object
    RaceRolled:
      properties:
        before:
          description: The positions before the roll.
          items:
            format: int64
            type: integer
          type: array
        bounced:
          type: boolean
        die:
          format: int64
          type: integer
        landed:
          description: The position before any special.
          format: int64
          type: integer
        seat:
          format: int64
          type: integer
        special:
          $ref: "#/components/schemas/RaceCard"
          description: The card drawn, which has been obeyed.
      required:
        - seat
        - die
        - before
        - landed
        - bounced
      type: object
    RaceSeat:
      properties:
        asked:
          format: int64
          type: integer
        missed:
          description: Answered wrongly or late, each once.
          items:
            $ref: "#/components/schemas/QuestionCard"
          type: array
        misses_turn:
          description: A special took away the player's next turn.
          type: boolean
        name:
          examples:
            - Ada
          type: string
        right:
          description: An Oracle counts as right.
          format: int64
          type: integer
        seat:
          format: int64
          type: integer
      required:
        - seat
        - name
        - misses_turn
        - asked
        - right
        - missed
      type: object
    RaceSpecial:
      properties:
        effect:
          enum:
            - forward
            - back
            - roll_again
            - miss_turn
            - swap_ahead
            - swap_behind
            - catch_up
            - leader_back
            - oracle
          type: string
        id:
          format: uuid
          type: string
        instruction:
          examples:
            - Go forward 5 squares.
          type: string
        squares:
          format: int64
          type: integer
        text:
          examples:
            - Rocket boots!
          type: string
      required:
        - id
        - text
        - effect
        - instruction
      type: object
    RaceSpecialBody:
      additionalProperties: false
      properties:
        effect:
          enum:
            - forward
            - back
            - roll_again
            - miss_turn
            - swap_ahead
            - swap_behind
            - catch_up
            - leader_back
          type: string
        squares:
          description: From 1 to 10, for forward, back and leader_back only.
          format: int64
          type: integer
        text:
          description: The card's story. The instruction is added to it.
          examples:
            - The dog ate your shoe.
          type: string
      required:
        - text
        - effect
      type: object
    RaceSummary:
      properties:
        deck_name:
          examples:
            - Easy times tables
          type: string
        finished:
          type: boolean
        id:
          format: uuid
          type: string
        played_at:
          format: date-time
          type: string
        players:
          items:
            type: string
          type: array
      required:
        - id
        - players
        - deck_name
        - finished
        - played_at
      type: object
    RaceUndo:
      additionalProperties: false
      properties:
        id:
          description: Makes a retry safe. Unique within the race.
          format: uuid
          type: string
        version:
          description: Refuses the move unless the race is still at this version.
          format: int64
          minimum: 0
          type: integer
      type: object
    Received:
      properties:
        changes:
          description: Children who have come into the places that qualify, or gone out of them, since their school's earlier results.
          items:
            $ref: "#/components/schemas/StatusChange"
          type: array
        items:
          items:
            $ref: "#/components/schemas/SchoolResults"
          type: array
        respelled:
          description: Children who are kept, with all their settings, seats and scores, under a new spelling.
          items:
            $ref: "#/components/schemas/Respelling"
          type: array
        warnings:
          description: Row 0 is about the file as a whole.
          items:
            $ref: "#/components/schemas/Row"
          type: array
      required:
        - items
        - changes
        - respelled
        - warnings
      type: object
    RecordedMerge:
      properties:
        child_id:
          description: The child who was kept.
          format: uuid
          type: string
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        merged_name:
          description: Empty if nothing of that child is left.
          examples:
            - Ada Lindquist
          type: string
        name:
          examples:
            - Ada Lindqvist
          type: string
        tournament_id:
          description: On whose roster it was made, if on one.
          format: uuid
          type: string
      required:
        - id
        - child_id
        - name
        - merged_name
        - created_at
      type: object
    Replaced:
      properties:
        alternate:
          description: "Null if nobody came in: for a retry, which changes nothing, or where the school's quota is filled without the child."
          oneOf:
            - $ref: "#/components/schemas/Qualifier"
            - type: "null"
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        declined:
          $ref: "#/components/schemas/Qualifier"
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        over_quota:
          description: The schools that are over their quotas now.
          items:
            $ref: "#/components/schemas/OverQuota"
          type: array
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - declined
        - alternate
        - over_quota
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    Replacement:
      additionalProperties: false
      properties:
        alternate_id:
          description: A child of the same school and division. By default, the next alternate.
          format: uuid
          type: string
        or_nobody:
          description: If the school has no alternate left, the child is taken off all the same.
          type: boolean
      type: object
    Replay:
      properties:
        game:
          $ref: "#/components/schemas/Game"
        steps:
          description: One for each turn that counts.
          items:
            $ref: "#/components/schemas/ReplayStep"
          type: array
      required:
        - game
        - steps
      type: object
    ReplayStep:
      properties:
        best:
          description: "The equally best squares: by points or, in tic_tac_toe, by lines made and blocked. Empty if the roll had no move."
          items:
            $ref: "#/components/schemas/Choice"
          type: array
        found_best:
          examples:
            - true
          type: boolean
        marks_before:
          description: So many of the game's marks were on the board when the turn began.
          examples:
            - 0
          format: int64
          type: integer
        turn:
          $ref: "#/components/schemas/Turn"
      required:
        - turn
        - marks_before
        - best
        - found_best
      type: object
    ReportDay:
      properties:
        date:
          examples:
            - "2027-03-02"
          type: string
        tally:
          $ref: "#/components/schemas/Tally"
      required:
        - date
        - tally
      type: object
    ReportGame:
      properties:
        date:
          examples:
            - "2027-03-02"
          type: string
        id:
          format: uuid
          type: string
        paper:
          description: The score was typed in from a sheet, with no turns.
          examples:
            - false
          type: boolean
        preset:
          examples:
            - classic
          type: string
        score:
          description: The child's total, or null for a game that is not over.
          examples:
            - 31
          format: int64
          type:
            - integer
            - "null"
        seat:
          examples:
            - 1
          format: int64
          type: integer
        tally:
          $ref: "#/components/schemas/Tally"
        tournament:
          description: Left out for a practice game.
          examples:
            - Spring Contig Day
          type: string
      required:
        - id
        - date
        - preset
        - seat
        - tally
        - score
        - paper
      type: object
    Reseating:
      properties:
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    ResetCode:
      additionalProperties: false
      properties:
        code:
          description: From the link that a second start of Contig opens.
          type: string
      required:
        - code
      type: object
    Resolution:
      additionalProperties: false
      properties:
        confirm:
          description: Restore a void game even though a game that replaced it has entries.
          type: boolean
        game_id:
          description: "With keep held, for an unknown game: the seated game that its entries belong to. They are entered there, seat for seat."
          format: uuid
          type: string
        keep:
          enum:
            - recorded
            - held
          type: string
        version:
          description: The game's version as last seen. If it has changed since, the entry is refused.
          format: int64
          type: integer
      required:
        - keep
      type: object
    Resolved:
      properties:
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        created_at:
          format: date-time
          type: string
        displaced:
          description: Children who lost their game in this round to the restored one.
          items:
            $ref: "#/components/schemas/Named"
          type: array
        explanation:
          examples:
            - The game has gone another way since the tablet last saw it, perhaps on a second tablet.
          type: string
        game_id:
          format: uuid
          type: string
        held:
          $ref: "#/components/schemas/Game"
          description: The game as it would be with the held entries.
        held_entries:
          examples:
            - 3
          format: int64
          type: integer
        id:
          format: uuid
          type: string
        kept:
          description: Null until it is settled.
          enum:
            - recorded
            - held
            - null
          examples:
            - held
          type:
            - string
            - "null"
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        problems:
          description: What in the held entries could not be used as it was sent.
          examples:
            - []
          items:
            type: string
          type: array
        reason:
          enum:
            - not_after_head
            - game_void
            - paper_scored
            - tournament_finished
            - unusable_entry
          examples:
            - not_after_head
          type: string
        recorded:
          $ref: "#/components/schemas/Game"
          description: The game as it counts now.
        resolved_at:
          format: date-time
          type:
            - string
            - "null"
        round:
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        table:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - displaced
        - id
        - game_id
        - round
        - table
        - reason
        - explanation
        - recorded
        - held
        - held_entries
        - problems
        - kept
        - created_at
        - resolved_at
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    Respelling:
      properties:
        from:
          examples:
            - Isabel Marquez
          type: string
        id:
          format: uuid
          type: string
        school:
          examples:
            - Maple Co-op
          type: string
        to:
          examples:
            - Isabel Márquez
          type: string
      required:
        - id
        - from
        - to
        - school
      type: object
    Restoration:
      additionalProperties: false
      properties:
        confirm:
          description: Restore it even though a game that replaced it has entries.
          type: boolean
      type: object
    Restored:
      properties:
        id:
          format: uuid
          type: string
        name:
          examples:
            - Spring Contig Day
          type: string
      required:
        - id
        - name
      type: object
    RestoredGame:
      properties:
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        challengeable:
          description: The latest turn can be challenged.
          examples:
            - true
          type: boolean
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        did_not_play:
          description: The seats whose children never came to the table. Each has a total of 0, and the round counts as missed.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        displaced:
          description: Children who lost their game in this round to the restored one.
          items:
            $ref: "#/components/schemas/Named"
          type: array
        ended_early:
          examples:
            - false
          type: boolean
        first_seat:
          examples:
            - 1
          format: int64
          type: integer
        head:
          description: What the next entry names as its after.
          format: uuid
          type: string
        id:
          format: uuid
          type: string
        left_early:
          description: The seats whose players left before the end. For the others the round counts as a bye does, and never as less than their points.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        marks:
          items:
            $ref: "#/components/schemas/Mark"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        next:
          description: Null once the game is over.
          oneOf:
            - $ref: "#/components/schemas/Next"
            - type: "null"
        open_conflicts:
          examples:
            - 0
          format: int64
          type: integer
        out:
          description: The seats that have struck out.
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
        paper:
          description: The totals come from paper, whatever the turns say.
          examples:
            - false
          type: boolean
        roll:
          description: Dice that were rolled, and not yet played.
          examples:
            - - 3
              - 4
              - 2
          items:
            format: int64
            type: integer
          type: array
        room:
          description: Left out for a table that is in no room.
          examples:
            - Library
          type: string
        round:
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        rules:
          $ref: "#/components/schemas/Rules"
        seats:
          items:
            $ref: "#/components/schemas/Seat"
          type: array
        status:
          enum:
            - ready
            - playing
            - complete
            - void
          examples:
            - playing
          type: string
        table:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        totals:
          description: In seat order.
          examples:
            - - 1
              - 0
          items:
            format: int64
            type: integer
          type: array
        tournament_id:
          description: Null for a practice game, as are round and table.
          format: uuid
          type:
            - string
            - "null"
        turns:
          items:
            $ref: "#/components/schemas/Turn"
          type: array
        unknown:
          description: The server has no record of seating it, and made it void to hold a tablet's entries. Its seats have no names.
          type: boolean
        version:
          description: Counts every change.
          examples:
            - 1
          format: int64
          type: integer
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
        warnings:
          description: "On making a practice game: the squares that no roll makes."
          items:
            type: string
          type: array
        winners:
          description: Seats; empty until the game is over.
          examples:
            - []
          items:
            format: int64
            type: integer
          type: array
      required:
        - displaced
        - id
        - tournament_id
        - round
        - table
        - status
        - head
        - version
        - rules
        - seats
        - first_seat
        - totals
        - winners
        - next
        - marks
        - turns
        - out
        - challengeable
        - paper
        - ended_early
        - open_conflicts
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    ResultBody:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        did_not_play:
          description: The seats whose children never came to the table. Each has a total of 0, and the round counts as missed.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        left_early:
          description: The seats whose players left before the end. For the others the round counts as a bye does, and never as less than their points.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
        totals:
          description: In seat order.
          items:
            format: int64
            type: integer
          type: array
        version:
          description: The game's version as last seen. If it has changed since, the entry is refused.
          format: int64
          type: integer
      required:
        - totals
      type: object
    RollBody:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        dice:
          description: Left out, the server rolls.
          items:
            format: int64
            type: integer
          type: array
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
      type: object
    Room:
      additionalProperties: false
      properties:
        first_table:
          examples:
            - 1
          format: int64
          type: integer
        last_table:
          examples:
            - 12
          format: int64
          type: integer
        name:
          examples:
            - Library
          type: string
      required:
        - name
        - first_table
        - last_table
      type: object
    RosterPreview:
      properties:
        children:
          description: Those whose rows could be read.
          items:
            $ref: "#/components/schemas/PreviewChild"
          type: array
        columns:
          description: What each column was taken for.
          items:
            $ref: "#/components/schemas/Column"
          type: array
        no_longer_listed:
          description: Those on the roster whom the file leaves out, though it has others of their school. An import leaves them as they are.
          items:
            $ref: "#/components/schemas/ChildOnRoster"
          type: array
        problems:
          description: While there is any, an import adds nobody.
          items:
            $ref: "#/components/schemas/Row"
          type: array
        warnings:
          items:
            $ref: "#/components/schemas/Row"
          type: array
        worksheets:
          description: Those with something in them. A text file has one.
          items:
            $ref: "#/components/schemas/Worksheet"
          type: array
      required:
        - worksheets
        - columns
        - children
        - no_longer_listed
        - problems
        - warnings
      type: object
    Round:
      properties:
        byes:
          items:
            format: uuid
            type: string
          type: array
        compromises:
          items:
            $ref: "#/components/schemas/Compromise"
          type: array
        games:
          description: In table order, without void ones.
          items:
            $ref: "#/components/schemas/Game"
          type: array
        number:
          examples:
            - 1
          format: int64
          type: integer
        started:
          description: Its seating is fixed.
          examples:
            - false
          type: boolean
        table_notes:
          description: A sentence for each child who is not at their fixed table, and each division whose tables are apart.
          examples:
            - []
          items:
            type: string
          type: array
        waiting:
          description: Children who came after the round started, and have no place in it.
          items:
            format: uuid
            type: string
          type: array
      required:
        - number
        - started
        - games
        - byes
        - waiting
        - compromises
        - table_notes
      type: object
    RoundChoice:
      additionalProperties: false
      properties:
        player_id:
          description: One of the two.
          format: uuid
          type: string
        round:
          format: int64
          maximum: 30
          minimum: 1
          type: integer
      required:
        - round
        - player_id
      type: object
    RoundPlace:
      properties:
        bye:
          examples:
            - false
          type: boolean
        room:
          description: Empty for a table that is in no room.
          examples:
            - Library
          type: string
        round:
          examples:
            - 1
          format: int64
          type: integer
        table:
          description: Null for a bye, or for a child who has no place in the round.
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        time:
          description: When the round starts, on the venue's clock. Empty if that is not set.
          examples:
            - "09:25"
          type: string
      required:
        - round
        - time
        - room
        - table
        - bye
      type: object
    Row:
      properties:
        message:
          examples:
            - This repeats row 4, so the child is added once.
          type: string
        row:
          description: The row's number as a spreadsheet program shows it, from 1.
          examples:
            - 5
          format: int64
          type: integer
      required:
        - row
        - message
      type: object
    RowMatch:
      properties:
        age:
          examples:
            - 9
          format: int64
          type:
            - integer
            - "null"
        corrections:
          description: Which of name, grade, age and school the row corrects, or would as the same child.
          examples:
            - - name
          items:
            type: string
          type: array
        grade:
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        likely:
          description: The match is not certain. Ask someone, and name the player in same or another.
          examples:
            - true
          type: boolean
        name:
          examples:
            - Ada Lindquist
          type: string
        player_id:
          format: uuid
          type: string
        reason:
          enum:
            - external_id
            - listed_before
            - exact
            - same_name
            - accents
            - swapped
            - spelling
            - shortened
            - first_name
          examples:
            - spelling
          type: string
        school:
          examples:
            - Maple Co-op
          type: string
      required:
        - likely
        - reason
        - corrections
        - player_id
        - name
        - grade
        - age
        - school
      type: object
    Rules:
      properties:
        always_calculate:
          description: Children who score their own table build the calculation on every turn, and not only when challenged. A turn with just a square is still taken, since an adult may have heard the rest.
          type: boolean
        board:
          description: A built-in board's name, or custom.
          examples:
            - standard
          type: string
        dice:
          description: The number of faces on each of the three dice.
          examples:
            - - 6
              - 6
              - 6
          items:
            format: int64
            type: integer
          type: array
        ends:
          description: "What ends the game: the last turn, every player being out, or a line of marks. A full board ends any game."
          enum:
            - turns
            - all_out
            - line
          examples:
            - turns
          type: string
        fraction_steps:
          description: Whether the first step may be a fraction.
          examples:
            - true
          type: boolean
        grid:
          description: The board's numbers, row by row. A null is a hole.
          items:
            items:
              format: int64
              type:
                - integer
                - "null"
            type: array
          type: array
        line:
          description: The marks in a line that win tic_tac_toe. Left out in other games.
          examples:
            - 3
          format: int64
          type: integer
        max_players:
          description: The most players that the preset seats. A tournament's trio seats three regardless.
          examples:
            - 2
          format: int64
          type: integer
        min_players:
          description: The fewest players that the preset seats.
          examples:
            - 2
          format: int64
          type: integer
        mistakes:
          description: Whether a mistake scores zero, or stands unless it is challenged.
          enum:
            - zero
            - stand
          examples:
            - zero
          type: string
        negative_steps:
          description: Whether the first step may be below zero.
          examples:
            - true
          type: boolean
        operations:
          description: The operations allowed.
          items:
            enum:
              - +
              - "-"
              - "*"
              - /
            type: string
          type: array
        preset:
          description: The preset that these rules began from.
          enum:
            - tournament
            - classic
            - neighbors
            - hybrid
            - extended
            - tic_tac_toe
            - junior
          examples:
            - tournament
          type: string
        scoring:
          description: A square scores its touching marks, plus 1 (standard), nothing (neighbors) or its own number (hybrid).
          enum:
            - standard
            - neighbors
            - hybrid
          examples:
            - standard
          type: string
        seconds:
          description: The time for a turn, or null for no limit.
          examples:
            - 30
          format: int64
          type:
            - integer
            - "null"
        steal:
          description: Whether a challenger may take a turn that was passed or timed out.
          examples:
            - false
          type: boolean
        turns:
          description: Turns for each player. Left out where there is no limit.
          examples:
            - 10
          format: int64
          type: integer
      required:
        - preset
        - min_players
        - max_players
        - ends
        - seconds
        - scoring
        - steal
        - mistakes
        - dice
        - operations
        - negative_steps
        - fraction_steps
        - board
        - grid
      type: object
    SameChild:
      additionalProperties: false
      properties:
        into:
          description: The child_id that is kept.
          format: uuid
          type: string
      required:
        - into
      type: object
    SavedBoard:
      properties:
        dice:
          examples:
            - - 6
              - 6
              - 6
          items:
            format: int64
            type: integer
          type: array
        grid:
          description: The board's numbers, row by row. A null is a hole.
          items:
            items:
              format: int64
              type:
                - integer
                - "null"
            type: array
          type: array
        id:
          format: uuid
          type: string
        link_name:
          description: In a list, the practice link that it was saved through.
          examples:
            - Tuesday club
          type: string
        name:
          examples:
            - Evens
          type: string
        operations:
          items:
            enum:
              - +
              - "-"
              - "*"
              - /
            type: string
          type: array
      required:
        - id
        - name
        - grid
        - dice
        - operations
      type: object
    School:
      properties:
        id:
          format: uuid
          type: string
        name:
          examples:
            - Maple Co-op
          type: string
        own_quota:
          description: That is not the tournament's qualifiers_per_division.
          examples:
            - false
          type: boolean
        quota:
          description: How many of its children qualify in each division.
          examples:
            - 2
          format: int64
          type: integer
        reported_at:
          description: Null until its results are in.
          format: date-time
          type:
            - string
            - "null"
        source:
          enum:
            - archive
            - tournament
            - spreadsheet
            - typed
            - null
          examples:
            - archive
          type:
            - string
            - "null"
      required:
        - id
        - name
        - quota
        - own_quota
        - reported_at
        - source
      type: object
    SchoolAward:
      properties:
        award:
          description: The place is one of those that get an award.
          examples:
            - true
          type: boolean
        counted:
          description: The players whose totals make the score, best first.
          items:
            format: uuid
            type: string
          type: array
        name:
          examples:
            - Maple Co-op
          type: string
        notes:
          description: Why the score or the place is what it is, in words.
          examples:
            - []
          items:
            type: string
          type: array
        place:
          description: Null for a school with too few children for a mean.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        score:
          description: To one decimal. Scores are compared exactly.
          examples:
            - 281
          format: double
          type: number
        tied_with:
          description: How many other schools share the place.
          examples:
            - 0
          format: int64
          type: integer
      required:
        - name
        - score
        - place
        - award
        - tied_with
        - counted
        - notes
      type: object
    SchoolAwardRule:
      additionalProperties: false
      properties:
        by:
          description: The mean of the totals of a school's children, or the sum of its best few.
          enum:
            - none
            - mean
            - best
          examples:
            - best
          type: string
        children:
          description: With best, how many totals are added up; 3 by default. With mean, the fewest children that a school needs for a place; 1 by default.
          examples:
            - 3
          format: int64
          type: integer
        places:
          description: How many places get an award, up to 20; 3 by default.
          examples:
            - 3
          format: int64
          type: integer
      required:
        - by
      type: object
    SchoolChild:
      properties:
        decided_by:
          description: "What split this child from others on the same total: wins, best_round, fewest_zeros or playoff."
          examples:
            - wins
          type:
            - string
            - "null"
        division:
          examples:
            - Grade 4
          type: string
        name:
          examples:
            - Ada Lindqvist
          type: string
        notes:
          description: Why the total or the place is what it is, in words.
          examples:
            - []
          items:
            type: string
          type: array
        place:
          description: Null for a child who played no game, withdrew, or is a guest.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        player_id:
          format: uuid
          type: string
        ribbon:
          description: first, second, third and so on, participant, or null.
          examples:
            - first
          type:
            - string
            - "null"
        round_scores:
          description: Null for a round that has not begun. A missed round is 0, and a bye is shown to one decimal.
          items:
            format: double
            type:
              - number
              - "null"
          type: array
        tied_with:
          description: How many others share the place.
          examples:
            - 0
          format: int64
          type: integer
        total:
          examples:
            - 59
          format: double
          type: number
        wins:
          examples:
            - 2
          format: int64
          type: integer
      required:
        - name
        - division
        - player_id
        - round_scores
        - total
        - place
        - ribbon
        - decided_by
        - tied_with
        - wins
        - notes
      type: object
    SchoolEntry:
      properties:
        award:
          $ref: "#/components/schemas/SchoolAward"
          description: The school's own line of the school awards, shown when its children's results are.
        date:
          examples:
            - "2027-04-17"
          format: date
          type:
            - string
            - "null"
        final:
          description: The regional is finished, and takes no more results.
          examples:
            - false
          type: boolean
        hold_results:
          description: The regional's results are held back until its ceremony.
          examples:
            - false
          type: boolean
        notice:
          $ref: "#/components/schemas/Notice"
        regional:
          description: How the school's children did at the regional, once it is finished and its results are not held back.
          items:
            $ref: "#/components/schemas/SchoolChild"
          type: array
        round_times:
          description: On the venue's clock. The last rounds may have none.
          examples:
            - - "09:00"
              - "09:25"
          items:
            type: string
          type: array
        school:
          $ref: "#/components/schemas/SchoolResults"
        seats:
          description: The school's children who are on the roster and coming.
          items:
            $ref: "#/components/schemas/SchoolSeats"
          type: array
        sent:
          $ref: "#/components/schemas/SentWinners"
          description: The school's last results, however they came, as a body that sends them again. Left out until it has reported.
        tournament:
          examples:
            - Valley Regional
          type: string
      required:
        - tournament
        - date
        - final
        - notice
        - round_times
        - school
        - seats
        - regional
        - hold_results
      type: object
    SchoolNews:
      properties:
        over_quota:
          items:
            $ref: "#/components/schemas/OverQuota"
          type: array
        still_seated:
          description: Children who are marked as not coming, and keep their seats until someone replaces them or enrolls.
          items:
            $ref: "#/components/schemas/Qualifier"
          type: array
        withdrawals:
          description: Oldest first.
          items:
            $ref: "#/components/schemas/Withdrawal"
          type: array
      required:
        - withdrawals
        - over_quota
        - still_seated
      type: object
    SchoolPatch:
      additionalProperties: false
      properties:
        contact:
          description: The name of the adult to write to.
          type: string
        email:
          type: string
        name:
          description: Results under the old name still reach it.
          type: string
        phone:
          type: string
        quota:
          description: With null, the tournament's qualifiers_per_division holds again.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
      type: object
    SchoolResults:
      properties:
        id:
          format: uuid
          type: string
        name:
          examples:
            - Maple Co-op
          type: string
        own_quota:
          description: That is not the tournament's qualifiers_per_division.
          examples:
            - false
          type: boolean
        quota:
          description: How many of its children qualify in each division.
          examples:
            - 2
          format: int64
          type: integer
        reported_at:
          description: Null until its results are in.
          format: date-time
          type:
            - string
            - "null"
        results:
          items:
            $ref: "#/components/schemas/Qualifier"
          type: array
        source:
          enum:
            - archive
            - tournament
            - spreadsheet
            - typed
            - null
          examples:
            - archive
          type:
            - string
            - "null"
        verification:
          description: Whether its totals were replayed from turns, or only reported.
          enum:
            - verified
            - partly_verified
            - reported
            - none
          examples:
            - verified
          type: string
      required:
        - verification
        - results
        - id
        - name
        - quota
        - own_quota
        - reported_at
        - source
      type: object
    SchoolSeats:
      properties:
        division:
          examples:
            - Grade 4
          type: string
        name:
          examples:
            - Ada Lindqvist
          type: string
        player_id:
          format: uuid
          type: string
        rounds:
          description: One for each round that is seated.
          items:
            $ref: "#/components/schemas/RoundPlace"
          type: array
      required:
        - player_id
        - name
        - division
        - rounds
      type: object
    SchoolStanding:
      properties:
        award:
          $ref: "#/components/schemas/SchoolAward"
          description: Where the tournament has school awards. The place is then theirs.
        children:
          items:
            $ref: "#/components/schemas/SchoolChild"
          type: array
        mean:
          description: To one decimal.
          examples:
            - 93.5
          format: double
          type: number
        name:
          examples:
            - Maple Co-op
          type: string
        place:
          description: Null if none of its children has a place. Equal means share one.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        played:
          description: Its children who have a place. Only they count.
          examples:
            - 6
          format: int64
          type: integer
        ribbons:
          description: For places, not for taking part.
          examples:
            - 2
          format: int64
          type: integer
        total:
          examples:
            - 561
          format: double
          type: number
      required:
        - name
        - place
        - played
        - total
        - mean
        - ribbons
        - children
      type: object
    SchoolStandings:
      properties:
        final:
          examples:
            - true
          type: boolean
        note:
          examples:
            - Final.
          type: string
        schools:
          description: Best first.
          items:
            $ref: "#/components/schemas/SchoolStanding"
          type: array
      required:
        - final
        - note
        - schools
      type: object
    SchoolSubstituted:
      properties:
        alternate:
          description: Null if nobody comes instead.
          oneOf:
            - $ref: "#/components/schemas/Qualifier"
            - type: "null"
        declined:
          $ref: "#/components/schemas/Qualifier"
        seats:
          description: The school's children on the roster, as they now sit.
          items:
            $ref: "#/components/schemas/SchoolSeats"
          type: array
        see_desk:
          description: A round is being played and its tables were left alone, so the substitute must ask at the desk for a place in it.
          examples:
            - false
          type: boolean
      required:
        - declined
        - alternate
        - seats
        - see_desk
      type: object
    SchoolSubstitution:
      additionalProperties: false
      properties:
        alternate_id:
          description: "Who comes instead: a child of the school's results, in the same division."
          format: uuid
          type: string
        child:
          $ref: "#/components/schemas/NewSubstitute"
          description: Who comes instead, if the school's results do not list them.
        qualifier_id:
          description: The child who cannot come.
          format: uuid
          type: string
      required:
        - qualifier_id
      type: object
    ScoredSheet:
      properties:
        differences:
          description: The turns whose written points are not the engine's.
          items:
            $ref: "#/components/schemas/Difference"
          type: array
        totals:
          examples:
            - - 31
              - 28
          items:
            format: int64
            type: integer
          type: array
        version:
          examples:
            - 2
          format: int64
          type: integer
      required:
        - totals
        - differences
        - version
      type: object
    Season:
      properties:
        child_count:
          examples:
            - 12
          format: int64
          type: integer
        created_at:
          format: date-time
          type: string
        day_count:
          description: Its practice days.
          examples:
            - 6
          format: int64
          type: integer
        id:
          description: Also stands for a tournament's id in the routes for a roster, settings and organizers.
          format: uuid
          type: string
        name:
          examples:
            - Maple Math Club, 2026–27
          type: string
        owner_id:
          format: uuid
          type: string
        school:
          examples:
            - Maple Co-op
          type: string
      required:
        - id
        - name
        - school
        - child_count
        - day_count
        - owner_id
        - created_at
      type: object
    SeasonDivision:
      properties:
        name:
          examples:
            - Grade 4
          type: string
        rows:
          items:
            $ref: "#/components/schemas/SeasonRow"
          type: array
      required:
        - name
        - rows
      type: object
    SeasonPatch:
      additionalProperties: false
      properties:
        name:
          type: string
        school:
          type:
            - string
            - "null"
          x-omitempty: true
      type: object
    SeasonRow:
      properties:
        child_id:
          format: uuid
          type: string
        games:
          examples:
            - 4
          format: int64
          type: integer
        mean:
          description: Points a game, or null with no games.
          examples:
            - 29.5
          format: double
          type:
            - number
            - "null"
        name:
          examples:
            - Ada Lindqvist
          type: string
        namesake:
          description: The child's number on the season's roster, to show after a name that another there shares.
          examples:
            - 12
          format: int64
          type: integer
        place:
          description: Equals share one. Null for a guest, and for a child who has no games or has withdrawn.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        player_id:
          description: On the season's own roster.
          format: uuid
          type: string
        total:
          examples:
            - 118
          format: int64
          type: integer
        wins:
          examples:
            - 3
          format: int64
          type: integer
      required:
        - child_id
        - player_id
        - name
        - games
        - total
        - mean
        - wins
        - place
      type: object
    SeasonStandings:
      properties:
        divisions:
          items:
            $ref: "#/components/schemas/SeasonDivision"
          type: array
      required:
        - divisions
      type: object
    Seat:
      properties:
        child_id:
          description: In a practice game, who the child is from one game to the next.
          format: uuid
          type: string
        computer:
          description: Its strength, where the computer has the seat.
          enum:
            - easy
            - medium
            - hard
          type: string
        extra_seconds:
          examples:
            - 0
          format: int64
          type: integer
        name:
          examples:
            - Ada Lindqvist
          type: string
        namesake:
          description: The child's number on the roster, to show after a name that another there shares. Left out for any other.
          examples:
            - 12
          format: int64
          type: integer
        next_bye:
          description: The child has a bye in the next round.
          examples:
            - false
          type: boolean
        next_table:
          description: Where the child sits in the next round, once that is seated.
          examples:
            - 2
          format: int64
          type: integer
        player_id:
          description: Left out for a stand-in, and for the computer.
          format: uuid
          type: string
        seat:
          examples:
            - 1
          format: int64
          type: integer
        stand_in:
          examples:
            - false
          type: boolean
      required:
        - seat
        - name
        - stand_in
        - extra_seconds
      type: object
    SeatWaiting:
      additionalProperties: false
      properties:
        player_ids:
          description: Left out, all who are waiting.
          items:
            format: uuid
            type: string
          type: array
      type: object
    SeatedChild:
      additionalProperties: false
      properties:
        child_id:
          description: From GET /children, or a roster.
          format: uuid
          type: string
        seat:
          format: int64
          type: integer
      required:
        - seat
        - child_id
      type: object
    SecondFolder:
      properties:
        folder:
          description: For admins.
          examples:
            - /Volumes/STICK/Contig backups
          type: string
        last_at:
          description: When its newest backup was made.
          format: date-time
          type: string
        same_disk:
          description: It is on the data's disk, and would be lost with it.
          type: boolean
        working:
          type: boolean
      required:
        - working
        - same_disk
      type: object
    SecondFolderChoice:
      additionalProperties: false
      properties:
        folder:
          description: Its whole path. It is made if the folder above it exists. Empty stops the copying.
          maxLength: 1000
          type: string
      required:
        - folder
      type: object
    Sending:
      additionalProperties: false
      properties:
        tournament_id:
          description: One that the caller organizes.
          format: uuid
          type: string
      required:
        - tournament_id
      type: object
    SendingWinners:
      additionalProperties: false
      properties:
        best:
          description: How many of each grade, or of each age; 4 by default. Those level with the last go too.
          format: int64
          maximum: 1000
          minimum: 1
          type: integer
        by:
          description: What a season's table is ranked by; total by default.
          enum:
            - total
            - mean
          type: string
        from_id:
          description: A finished tournament or a season, which the caller organizes.
          format: uuid
          type: string
        leave_out:
          description: The player ids of children who are not to be sent. The next best go instead.
          items:
            format: uuid
            type: string
          type: array
      required:
        - from_id
      type: object
    SentWinner:
      properties:
        age:
          examples:
            - 9
          format: int64
          type: integer
        alternate:
          examples:
            - false
          type: boolean
        external_id:
          examples:
            - "1002"
          type: string
        extra_seconds:
          examples:
            - 15
          format: int64
          type: integer
        grade:
          examples:
            - 4
          format: int64
          type: integer
        hidden:
          examples:
            - false
          type: boolean
        name:
          examples:
            - Ada Lindqvist
          type: string
        place:
          examples:
            - 1
          format: int64
          type: integer
        total:
          examples:
            - 98
          format: double
          type: number
      required:
        - name
      type: object
    SentWinners:
      properties:
        children:
          description: In the order sent.
          items:
            $ref: "#/components/schemas/SentWinner"
          type: array
        round_count:
          examples:
            - 3
          format: int64
          type: integer
      required:
        - children
      type: object
    ServerNotice:
      properties:
        code:
          description: "Stable: disk_full, disk_low, backup_failed, second_folder_failed, data_mended, data_restored or port_changed. More may be added."
          examples:
            - disk_low
          type: string
        detail:
          description: What happened and what to do, for a person.
          examples:
            - The computer that runs Contig has only 212 MB of room left on its disk.
          type: string
        severity:
          description: With failure, work has stopped. With warning, it goes on at a risk.
          enum:
            - failure
            - warning
            - news
          type: string
      required:
        - code
        - severity
        - detail
      type: object
    ServerStatus:
      properties:
        backups:
          $ref: "#/components/schemas/AutomaticBackups"
          description: "Left out where the server makes none: with a database URL, and in the demo."
        can_stop:
          description: "The caller may stop the server: an admin at its own computer, where it is not hosted."
          type: boolean
        free_bytes:
          description: The room on the data's disk. Left out with a database URL.
          examples:
            - 52000000000
          format: int64
          type: integer
        notices:
          description: Worst first. Empty when all is well.
          items:
            $ref: "#/components/schemas/ServerNotice"
          type: array
        play_under_way:
          description: "With can_stop: a tournament is in a round, or between two."
          type: boolean
        stays_awake:
          description: The server keeps its computer awake during play. False once the system has refused that. Left out where it is hosted.
          type: boolean
      required:
        - notices
        - can_stop
      type: object
    Session:
      properties:
        expires_at:
          format: date-time
          type: string
        token:
          description: "Send it as Authorization: Bearer."
          examples:
            - eyJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl
          type: string
      required:
        - token
        - expires_at
      type: object
    Settings:
      additionalProperties: false
      properties:
        date:
          description: A plain date, such as 2027-03-13. Ages are counted on it.
          type:
            - string
            - "null"
          x-omitempty: true
        divisions:
          description: The whole list. With none, each grade on the roster becomes one.
          items:
            $ref: "#/components/schemas/DivisionSettings"
          type: array
        first_turn:
          description: Whether the seating (the default) or the dice choose who starts.
          enum:
            - balanced
            - roll
          type: string
        hold_results:
          description: While true, public replies have the seating and no score, place or ribbon.
          type: boolean
        odd_player:
          description: What happens to the child left over in a round; stand_in by default.
          enum:
            - stand_in
            - trio
            - bye
          type: string
        participant_ribbons:
          description: Everyone else who played gets a ribbon too.
          type: boolean
        places:
          description: How many places get a ribbon, up to 20; 3 by default.
          format: int64
          type: integer
        qualifiers_per_division:
          description: At a regional, how many children of each school qualify in each division; 2 by default.
          format: int64
          type: integer
        rooms:
          description: The whole list. No table is in two rooms.
          items:
            $ref: "#/components/schemas/Room"
          type: array
        round_count:
          description: From 1 to 30; 3 by default.
          format: int64
          type: integer
        round_times:
          description: When each round starts, as 09:25 on the venue's clock. The last rounds may have no time.
          items:
            type: string
          type: array
        rules:
          $ref: "#/components/schemas/Overrides"
          description: Changes to the present rules, or a preset to start afresh from. Games in rounds that have started keep theirs.
        school:
          description: The school that holds the tournament.
          type:
            - string
            - "null"
          x-omitempty: true
        school_awards:
          $ref: "#/components/schemas/SchoolAwardRule"
          description: The whole rule; none by default. A finished tournament that has none can be given them.
        scorekeepers:
          description: How many adults can keep score. The desk plans by it.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        season_id:
          description: A season of yours. The tournament's children become the season's, and its games count in the season table.
          format: uuid
          type:
            - string
            - "null"
          x-omitempty: true
        seed:
          description: The same roster and seed give the same draw.
          format: int64
          type: integer
        stand_ins:
          description: The most stand-ins that a round may have. Further odd children join trios. With null, there is no limit.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        table_count:
          description: How many tables there are. The desk plans by it, and the seating does not.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        tiebreaks:
          description: Applied in order to equal totals.
          items:
            enum:
              - wins
              - best_round
              - fewest_zeros
            type: string
          type: array
        ties:
          description: Whether shared places run 1, 1, 3 (the default) or 1, 1, 2.
          enum:
            - skip
            - dense
          type: string
      type: object
    Share:
      additionalProperties: false
      properties:
        email:
          description: Of an account on this server.
          type: string
      required:
        - email
      type: object
    Sheet:
      properties:
        did_not_play:
          description: The seats whose children never came to the table. Each has a total of 0, and the round counts as missed.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        game_id:
          format: uuid
          type: string
        left_early:
          description: The seats whose players left before the end. For the others the round counts as a bye does, and never as less than their points.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        live:
          $ref: "#/components/schemas/LiveSheet"
          description: What to show where children can see, while the latest move is a mistake that can still be challenged.
        next_turn:
          description: Only for a game in play, and left out if it has had no entry since an upgrade.
          examples:
            - 13
          format: int64
          type: integer
        number:
          description: Printed on the sheet. It never changes, and no other game of the tournament has it.
          examples:
            - 104
          format: int64
          type: integer
        paper:
          description: The totals were typed in from paper.
          examples:
            - false
          type: boolean
        replaced_by:
          description: For a void game, the sheets that its children now have in that round.
          examples:
            - - 131
          items:
            format: int64
            type: integer
          type: array
        room:
          description: Left out for a table that is in no room.
          examples:
            - Library
          type: string
        round:
          examples:
            - 1
          format: int64
          type: integer
        round_started:
          description: If not, totals for this sheet are probably meant for another.
          examples:
            - true
          type: boolean
        seats:
          items:
            $ref: "#/components/schemas/SheetSeat"
          type: array
        status:
          enum:
            - ready
            - playing
            - complete
            - void
          examples:
            - playing
          type: string
        table:
          examples:
            - 4
          format: int64
          type: integer
        totals:
          examples:
            - - 31
              - 28
          items:
            format: int64
            type: integer
          type: array
        turns_each:
          description: Left out where there is no limit.
          examples:
            - 10
          format: int64
          type: integer
        version:
          examples:
            - 12
          format: int64
          type: integer
      required:
        - number
        - game_id
        - round
        - table
        - seats
        - round_started
        - status
        - totals
        - paper
        - version
      type: object
    SheetScore:
      properties:
        did_not_play:
          description: The seats whose children never came to the table. Each has a total of 0, and the round counts as missed.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        left_early:
          description: The seats whose players left before the end. For the others the round counts as a bye does, and never as less than their points.
          examples:
            - - 2
          items:
            format: int64
            type: integer
          type: array
        live:
          $ref: "#/components/schemas/LiveSheet"
          description: What to show where children can see, while the latest move is a mistake that can still be challenged.
        next_turn:
          description: Only for a game in play, and left out if it has had no entry since an upgrade.
          examples:
            - 13
          format: int64
          type: integer
        paper:
          description: The totals were typed in from paper.
          examples:
            - false
          type: boolean
        status:
          enum:
            - ready
            - playing
            - complete
            - void
          examples:
            - playing
          type: string
        totals:
          examples:
            - - 31
              - 28
          items:
            format: int64
            type: integer
          type: array
        version:
          examples:
            - 12
          format: int64
          type: integer
      required:
        - status
        - totals
        - paper
        - version
      type: object
    SheetSeat:
      properties:
        name:
          examples:
            - Ada Lindqvist
          type: string
        namesake:
          description: The child's number on the roster, to show after a name that another there shares. Left out for any other.
          examples:
            - 12
          format: int64
          type: integer
        player_id:
          description: Left out for a stand-in.
          format: uuid
          type: string
      required:
        - name
      type: object
    SheetToRecount:
      properties:
        game_id:
          format: uuid
          type: string
        player_ids:
          description: Those of its children who have a place ribbon, or are close to one.
          items:
            format: uuid
            type: string
          type: array
        round:
          examples:
            - 1
          format: int64
          type: integer
        sheet:
          description: The number printed on it.
          examples:
            - 104
          format: int64
          type: integer
        table:
          examples:
            - 4
          format: int64
          type: integer
        totals:
          examples:
            - - 31
              - 28
          items:
            format: int64
            type: integer
          type: array
        version:
          examples:
            - 1
          format: int64
          type: integer
      required:
        - game_id
        - sheet
        - round
        - table
        - totals
        - version
        - player_ids
      type: object
    Solution:
      properties:
        equations:
          description: The different ways to make it, simplest first. Ways that only reorder or regroup another are left out.
          items:
            type: string
          type: array
        square:
          description: The square's number.
          examples:
            - 14
          format: int64
          type: integer
      required:
        - square
        - equations
      type: object
    SquareOdds:
      properties:
        rolls:
          description: How many of the rolls can make it.
          examples:
            - 143
          format: int64
          type: integer
        square:
          description: The square's number.
          examples:
            - 1
          format: int64
          type: integer
      required:
        - square
        - rolls
      type: object
    Standing:
      properties:
        decided_by:
          description: "What split this child from others on the same total: wins, best_round, fewest_zeros or playoff."
          examples:
            - wins
          type:
            - string
            - "null"
        game_ids:
          description: The game behind each round's score, or null.
          items:
            format: uuid
            type:
              - string
              - "null"
          type: array
        guest:
          description: The child has a total, and no place or ribbon.
          examples:
            - false
          type: boolean
        name:
          examples:
            - Ada Lindqvist
          type: string
        namesake:
          description: The child's number on the roster, to show after a name that another there shares. Left out for any other.
          examples:
            - 12
          format: int64
          type: integer
        notes:
          description: Why the total or the place is what it is, in words.
          examples:
            - []
          items:
            type: string
          type: array
        place:
          description: Null for a child who played no game, withdrew, or is a guest.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        player_id:
          format: uuid
          type: string
        ribbon:
          description: first, second, third and so on, participant, or null.
          examples:
            - first
          type:
            - string
            - "null"
        round_scores:
          description: Null for a round that has not begun. A missed round is 0, and a bye is shown to one decimal.
          items:
            format: double
            type:
              - number
              - "null"
          type: array
        school:
          examples:
            - Maple Co-op
          type: string
        status:
          enum:
            - registered
            - checked_in
            - reserve
            - absent
            - withdrawn
          examples:
            - checked_in
          type: string
        tie_notes:
          description: Those of the notes that say how a tie stands or was settled.
          examples:
            - - Shares 2nd place with 1 other child.
          items:
            type: string
          type: array
        tied_with:
          description: How many others share the place.
          examples:
            - 0
          format: int64
          type: integer
        total:
          examples:
            - 59
          format: double
          type: number
        verified:
          description: The child has played, and the engine scored every turn. It is false while any of their games has totals alone.
          examples:
            - true
          type: boolean
        wins:
          examples:
            - 2
          format: int64
          type: integer
      required:
        - name
        - school
        - status
        - guest
        - verified
        - game_ids
        - tie_notes
        - player_id
        - round_scores
        - total
        - place
        - ribbon
        - decided_by
        - tied_with
        - wins
        - notes
      type: object
    Standings:
      properties:
        divisions:
          items:
            $ref: "#/components/schemas/DivisionStandings"
          type: array
        final:
          description: The tournament is finished.
          examples:
            - false
          type: boolean
        note:
          description: Why the standings are provisional, in words.
          examples:
            - "Provisional: 1 game is not finished (round 2 table 4)."
          type: string
        open_conflicts:
          examples:
            - 0
          format: int64
          type: integer
        open_games:
          items:
            $ref: "#/components/schemas/OpenGame"
          type: array
        provisional:
          description: True until it is.
          examples:
            - true
          type: boolean
        schools:
          description: Best first. Empty unless the tournament has school awards.
          items:
            $ref: "#/components/schemas/SchoolAward"
          type: array
      required:
        - final
        - provisional
        - note
        - open_games
        - open_conflicts
        - divisions
        - schools
      type: object
    StartBody:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        first_seat:
          description: The seat that takes the first turn.
          format: int64
          type: integer
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
      required:
        - first_seat
      type: object
    StartTournament:
      additionalProperties: false
      properties:
        child_ids:
          description: By default, all the season's children but those who are absent or have withdrawn.
          items:
            format: uuid
            type: string
          maxItems: 10000
          type: array
        date:
          description: A plain date.
          type: string
        id:
          description: The new tournament's; makes a retry safe.
          format: uuid
          type: string
        name:
          type: string
      required:
        - name
      type: object
    StatusChange:
      properties:
        division:
          examples:
            - Grade 4
          type: string
        from:
          description: Empty for a child who was not listed before.
          examples:
            - qualified
          type: string
        id:
          format: uuid
          type: string
        name:
          examples:
            - Ben Okafor
          type: string
        school:
          examples:
            - Maple Co-op
          type: string
        to:
          examples:
            - alternate
          type: string
      required:
        - id
        - name
        - school
        - division
        - from
        - to
      type: object
    StatusChoice:
      additionalProperties: false
      properties:
        status:
          description: With tied, the choice is taken back, and the school's order decides again.
          enum:
            - qualified
            - alternate
            - declined
            - tied
          type: string
      required:
        - status
      type: object
    Stopping:
      properties:
        play_under_way:
          description: A tournament was in a round, or between two.
          type: boolean
      required:
        - play_under_way
      type: object
    Substitution:
      additionalProperties: false
      properties:
        player_id:
          description: The substitute, usually a reserve.
          format: uuid
          type: string
      required:
        - player_id
      type: object
    Surroundings:
      properties:
        games:
          description: This table's, void ones too. A tablet that has these versions need not fetch them.
          items:
            $ref: "#/components/schemas/GameVersion"
          type: array
        name:
          description: This tablet's name.
          examples:
            - 7F3A
          type: string
        now:
          description: The server's time, since a tablet's own clock may be wrong.
          format: date-time
          type: string
        others:
          description: The other tablets at this table, the latest heard first.
          items:
            $ref: "#/components/schemas/Tablet"
          type: array
        tables:
          description: The pass's tables that have a game.
          examples:
            - - 1
              - 2
              - 3
              - 4
          items:
            format: int64
            type: integer
          type: array
      required:
        - name
        - tables
        - others
        - games
        - now
      type: object
    Swap:
      additionalProperties: false
      properties:
        player_ids:
          description: Two children of one pool. If they share a table, the other one starts.
          items:
            format: uuid
            type: string
          maxItems: 2
          minItems: 2
          type: array
      required:
        - player_ids
      type: object
    TableInRound:
      properties:
        game_id:
          format: uuid
          type: string
        round:
          examples:
            - 2
          format: int64
          type: integer
        table:
          examples:
            - 4
          format: int64
          type: integer
      required:
        - game_id
        - round
        - table
      type: object
    Tablet:
      properties:
        game_id:
          description: The game that it is scoring.
          format: uuid
          type: string
        last_seen_at:
          format: date-time
          type: string
        name:
          description: The tablet shows it in its menu.
          examples:
            - 7F3A
          type: string
        table:
          examples:
            - 4
          format: int64
          type: integer
      required:
        - name
        - table
        - last_seen_at
      type: object
    Tally:
      properties:
        equations:
          description: Valid turns whose equation was entered.
          examples:
            - 9
          format: int64
          type: integer
        found_best:
          description: Turns that took a best square.
          examples:
            - 4
          format: int64
          type: integer
        median_ms:
          description: The middle time of a turn, or null if none was timed.
          examples:
            - 14200
          format: int64
          type:
            - integer
            - "null"
        missed_passes:
          description: Passes where a move existed.
          examples:
            - 1
          format: int64
          type: integer
        mistakes:
          examples:
            - 0
          format: int64
          type: integer
        offered:
          description: What the best square of each roll would have scored.
          examples:
            - 33
          format: int64
          type: integer
        passes:
          examples:
            - 1
          format: int64
          type: integer
        points:
          description: From valid turns. Challenges, mistakes that stood and tic_tac_toe are left out.
          examples:
            - 24
          format: int64
          type: integer
        timeouts:
          examples:
            - 0
          format: int64
          type: integer
        turns:
          examples:
            - 10
          format: int64
          type: integer
        turns_with_move:
          description: Turns whose roll could make a free square.
          examples:
            - 10
          format: int64
          type: integer
      required:
        - turns
        - points
        - offered
        - turns_with_move
        - found_best
        - passes
        - missed_passes
        - timeouts
        - mistakes
        - equations
        - median_ms
      type: object
    Ticks:
      additionalProperties: false
      properties:
        done:
          description: With false, the ticks are taken back.
          type: boolean
        ids:
          items:
            type: string
          type: array
      required:
        - ids
      type: object
    Todo:
      properties:
        cards:
          description: Children whose cards must be printed again.
          items:
            $ref: "#/components/schemas/TodoChild"
          type: array
        discard:
          description: Void score sheets to take off the tables.
          items:
            $ref: "#/components/schemas/TodoSheet"
          type: array
        print:
          description: Score sheets to print.
          items:
            $ref: "#/components/schemas/TodoPrint"
          type: array
        tell:
          description: Children who must be told of a new place.
          items:
            $ref: "#/components/schemas/TodoTell"
          type: array
        waiting:
          description: Children with no table in a round that is being played.
          items:
            $ref: "#/components/schemas/TodoWaiting"
          type: array
      required:
        - waiting
        - tell
        - print
        - discard
        - cards
      type: object
    TodoChild:
      properties:
        id:
          description: Ticks the item off as it is now, and never a later change.
          examples:
            - opaque
          type: string
        player_id:
          format: uuid
          type: string
      required:
        - id
        - player_id
      type: object
    TodoPrint:
      properties:
        game_id:
          format: uuid
          type: string
        id:
          description: Ticks the item off as it is now, and never a later change.
          examples:
            - opaque
          type: string
        reason:
          description: With next_round, the game is the same, and one of its children has a new table in the round after.
          enum:
            - new
            - next_round
          examples:
            - new
          type: string
        round:
          examples:
            - 2
          format: int64
          type: integer
        sheet:
          examples:
            - 131
          format: int64
          type: integer
        table:
          examples:
            - 4
          format: int64
          type: integer
      required:
        - reason
        - id
        - sheet
        - game_id
        - round
        - table
      type: object
    TodoSheet:
      properties:
        game_id:
          format: uuid
          type: string
        id:
          description: Ticks the item off as it is now, and never a later change.
          examples:
            - opaque
          type: string
        round:
          examples:
            - 2
          format: int64
          type: integer
        sheet:
          examples:
            - 131
          format: int64
          type: integer
        table:
          examples:
            - 4
          format: int64
          type: integer
      required:
        - id
        - sheet
        - game_id
        - round
        - table
      type: object
    TodoTell:
      properties:
        bye:
          examples:
            - false
          type: boolean
        from_table:
          description: Null if the child had no table.
          examples:
            - 4
          format: int64
          type:
            - integer
            - "null"
        id:
          description: Ticks the item off as it is now, and never a later change.
          examples:
            - opaque
          type: string
        player_id:
          format: uuid
          type: string
        round:
          examples:
            - 2
          format: int64
          type: integer
        to_table:
          description: Null for a bye.
          examples:
            - 6
          format: int64
          type:
            - integer
            - "null"
      required:
        - round
        - from_table
        - to_table
        - bye
        - id
        - player_id
      type: object
    TodoWaiting:
      properties:
        id:
          description: Ticks the item off as it is now, and never a later change.
          examples:
            - opaque
          type: string
        player_id:
          format: uuid
          type: string
        round:
          examples:
            - 2
          format: int64
          type: integer
      required:
        - round
        - id
        - player_id
      type: object
    Tournament:
      properties:
        automatic_divisions:
          description: The divisions follow the grades on the roster.
          examples:
            - true
          type: boolean
        created_at:
          format: date-time
          type: string
        date:
          examples:
            - "2027-03-13"
          format: date
          type:
            - string
            - "null"
        divisions:
          items:
            $ref: "#/components/schemas/Division"
          type: array
        final:
          description: It is finished, and its scores are locked.
          examples:
            - false
          type: boolean
        finished_at:
          format: date-time
          type:
            - string
            - "null"
        first_turn:
          enum:
            - balanced
            - roll
          examples:
            - balanced
          type: string
        hold_results:
          description: Public replies have the seating and no score, place or ribbon.
          examples:
            - false
          type: boolean
        id:
          format: uuid
          type: string
        kind:
          description: A season is read here for its settings, and is in no list of tournaments.
          enum:
            - tournament
            - practice_day
            - season
          examples:
            - tournament
          type: string
        name:
          examples:
            - Spring Contig Day
          type: string
        odd_player:
          enum:
            - stand_in
            - trio
            - bye
          examples:
            - stand_in
          type: string
        owner_id:
          format: uuid
          type: string
        participant_ribbons:
          examples:
            - false
          type: boolean
        places:
          examples:
            - 3
          format: int64
          type: integer
        player_count:
          examples:
            - 12
          format: int64
          type: integer
        qualifiers_per_division:
          examples:
            - 2
          format: int64
          type: integer
        rooms:
          items:
            $ref: "#/components/schemas/Room"
          type: array
        round_count:
          examples:
            - 3
          format: int64
          type: integer
        round_times:
          description: When each round starts, on the venue's clock. The last rounds may have no time.
          examples:
            - - "09:00"
          items:
            type: string
          type: array
        rounds_seated:
          examples:
            - 1
          format: int64
          type: integer
        rules:
          $ref: "#/components/schemas/Rules"
        school:
          examples:
            - Maple Co-op
          type: string
        school_awards:
          $ref: "#/components/schemas/SchoolAwardRule"
        scorekeepers:
          description: How many adults can keep score, or null.
          examples:
            - 3
          format: int64
          type:
            - integer
            - "null"
        season_id:
          description: The season that it is in, or null.
          format: uuid
          type:
            - string
            - "null"
        seed:
          examples:
            - 20270313
          format: int64
          type: integer
        stand_ins:
          description: The most stand-ins that a round may have, or null for no limit.
          examples:
            - 1
          format: int64
          type:
            - integer
            - "null"
        table_count:
          description: How many tables there are, or null.
          examples:
            - 14
          format: int64
          type:
            - integer
            - "null"
        tiebreaks:
          examples:
            - - wins
          items:
            enum:
              - wins
              - best_round
              - fewest_zeros
            type: string
          type: array
        ties:
          enum:
            - skip
            - dense
          examples:
            - skip
          type: string
        version:
          description: Rises when the settings change.
          examples:
            - 1
          format: int64
          type: integer
      required:
        - id
        - name
        - date
        - school
        - kind
        - season_id
        - round_count
        - places
        - participant_ribbons
        - rules
        - divisions
        - automatic_divisions
        - odd_player
        - first_turn
        - ties
        - tiebreaks
        - seed
        - qualifiers_per_division
        - rooms
        - round_times
        - hold_results
        - table_count
        - scorekeepers
        - stand_ins
        - version
        - player_count
        - rounds_seated
        - final
        - finished_at
        - owner_id
        - created_at
        - school_awards
      type: object
    TournamentPatch:
      additionalProperties: false
      properties:
        date:
          description: A plain date, such as 2027-03-13. Ages are counted on it.
          type:
            - string
            - "null"
          x-omitempty: true
        divisions:
          description: The whole list. With none, each grade on the roster becomes one.
          items:
            $ref: "#/components/schemas/DivisionSettings"
          type: array
        first_turn:
          description: Whether the seating (the default) or the dice choose who starts.
          enum:
            - balanced
            - roll
          type: string
        hold_results:
          description: While true, public replies have the seating and no score, place or ribbon.
          type: boolean
        name:
          type: string
        odd_player:
          description: What happens to the child left over in a round; stand_in by default.
          enum:
            - stand_in
            - trio
            - bye
          type: string
        participant_ribbons:
          description: Everyone else who played gets a ribbon too.
          type: boolean
        places:
          description: How many places get a ribbon, up to 20; 3 by default.
          format: int64
          type: integer
        qualifiers_per_division:
          description: At a regional, how many children of each school qualify in each division; 2 by default.
          format: int64
          type: integer
        rooms:
          description: The whole list. No table is in two rooms.
          items:
            $ref: "#/components/schemas/Room"
          type: array
        round_count:
          description: From 1 to 30; 3 by default.
          format: int64
          type: integer
        round_times:
          description: When each round starts, as 09:25 on the venue's clock. The last rounds may have no time.
          items:
            type: string
          type: array
        rules:
          $ref: "#/components/schemas/Overrides"
          description: Changes to the present rules, or a preset to start afresh from. Games in rounds that have started keep theirs.
        school:
          description: The school that holds the tournament.
          type:
            - string
            - "null"
          x-omitempty: true
        school_awards:
          $ref: "#/components/schemas/SchoolAwardRule"
          description: The whole rule; none by default. A finished tournament that has none can be given them.
        scorekeepers:
          description: How many adults can keep score. The desk plans by it.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        season_id:
          description: A season of yours. The tournament's children become the season's, and its games count in the season table.
          format: uuid
          type:
            - string
            - "null"
          x-omitempty: true
        seed:
          description: The same roster and seed give the same draw.
          format: int64
          type: integer
        stand_ins:
          description: The most stand-ins that a round may have. Further odd children join trios. With null, there is no limit.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        table_count:
          description: How many tables there are. The desk plans by it, and the seating does not.
          format: int64
          type:
            - integer
            - "null"
          x-omitempty: true
        tiebreaks:
          description: Applied in order to equal totals.
          items:
            enum:
              - wins
              - best_round
              - fewest_zeros
            type: string
          type: array
        ties:
          description: Whether shared places run 1, 1, 3 (the default) or 1, 1, 2.
          enum:
            - skip
            - dense
          type: string
        version:
          description: The version that was read. If the settings have changed since, this change is refused.
          format: int64
          type: integer
      type: object
    Turn:
      properties:
        cell:
          description: The claimed square's row and column, from 1.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        challenge:
          $ref: "#/components/schemas/Challenge"
          description: The challenge of this turn.
        clock:
          description: The scorekeeper's call on the time.
          enum:
            - in_time
            - expired
          type: string
        corrected:
          description: The turn or its challenge was changed afterwards, or the turn was inserted.
          type: boolean
        dice:
          description: The roll.
          examples:
            - - 3
              - 4
              - 2
          items:
            format: int64
            type: integer
          type: array
        elapsed_ms:
          description: How long the turn took, in milliseconds.
          examples:
            - 9100
          format: int64
          type: integer
        equation:
          description: The calculation, as it was entered.
          examples:
            - (3+4)×2
          type: string
        explanation:
          description: The verdict in one plain sentence.
          examples:
            - 14 is right, and scores 1 point.
          type: string
        extra_seconds:
          description: The time that this player had beyond the limit.
          format: int64
          type: integer
        id:
          description: The id of the entry that recorded the turn.
          examples:
            - 0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2
          type: string
        ignored:
          description: After a correction the turn no longer fits the game, and scores nothing.
          type: boolean
        marked:
          description: The player's mark is on the board.
          examples:
            - true
          type: boolean
        mistake:
          description: For a mistake, a sentence that says only what was wrong, and not what became of the mark.
          examples:
            - (3+4)×2 is 14, not 15.
          type: string
        number:
          description: The turn's place in the game, counting every player's turns from 1.
          examples:
            - 1
          format: int64
          type: integer
        pass:
          description: The player found nothing.
          type: boolean
        points:
          description: What the player's mark scores. A bonus for a failed challenge is in the challenge's points.
          examples:
            - 1
          format: int64
          type: integer
        reason:
          description: What was wrong with a mistake.
          enum:
            - called
            - square_taken
            - wrong_dice
            - operation_not_allowed
            - division_by_zero
            - negative_step
            - fraction_step
            - wrong_result
            - unreachable
          type: string
        seat:
          description: Who played it.
          examples:
            - 1
          format: int64
          type: integer
        square:
          description: The number claimed.
          examples:
            - 14
          format: int64
          type: integer
        verdict:
          description: The ruling on the turn.
          enum:
            - valid
            - mistake
            - pass
            - timeout
          examples:
            - valid
          type: string
        wrong:
          description: The scorekeeper entered the turn as a wrong calculation.
          type: boolean
      required:
        - id
        - number
        - seat
        - dice
        - verdict
        - explanation
        - points
        - marked
      type: object
    TurnBody:
      additionalProperties: false
      properties:
        after:
          description: The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends.
          format: uuid
          type: string
        cell:
          description: The square's row and column, from 1. Needed only where its number is free more than once.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        clock:
          description: "The scorekeeper's call, which overrules elapsed_ms: in_time, or expired, which needs no move."
          type: string
        dice:
          description: The three dice, in any order. They may be left out after a roll, and in a correction.
          examples:
            - - 3
              - 4
              - 2
          items:
            format: int64
            type: integer
          type: array
        elapsed_ms:
          description: How long the turn took, in milliseconds.
          examples:
            - 9100
          format: int64
          type: integer
        equation:
          description: The calculation, as one expression or two steps, in up to 200 characters.
          examples:
            - (3+4)×2
          type: string
        id:
          description: Unique within the game. Sending it again changes nothing, and repeats the outcome.
          format: uuid
          type: string
        pass:
          description: The player found nothing.
          type: boolean
        queued:
          description: Sent late from an outbox. It is held where it would be refused, so that the outbox never jams.
          type: boolean
        square:
          description: The number claimed. Without it, the equation's result is claimed.
          examples:
            - 14
          format: int64
          type: integer
        wrong:
          description: The scorekeeper heard a wrong calculation.
          type: boolean
      type: object
    TypedName:
      additionalProperties: false
      properties:
        name:
          type: string
      required:
        - name
      type: object
    Undo:
      additionalProperties: false
      properties:
        change_id:
          description: Refuses the request unless this is the latest change, so that a retry or a second organizer cannot undo another.
          format: uuid
          type: string
      type: object
    Undoable:
      properties:
        change:
          $ref: "#/components/schemas/LatestChange"
          description: Left out if there is nothing to undo.
        depth:
          description: How many changes can be taken back, one after another.
          examples:
            - 3
          format: int64
          type: integer
      required:
        - depth
      type: object
    Undone:
      properties:
        assumed_begun:
          description: With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun.
          items:
            $ref: "#/components/schemas/TableInRound"
          type: array
        change_id:
          description: Names this change to undo. Left out if there is nothing to take back.
          format: uuid
          type: string
        left_waiting:
          description: Children whom this change leaves with no place in a round that is being played.
          items:
            $ref: "#/components/schemas/Waiting"
          type: array
        moved:
          description: Each child with a new game, table or bye. One who only has a new partner has the same table before and after.
          items:
            $ref: "#/components/schemas/Move"
          type: array
        new_game_ids:
          description: Games that are new, or back from being void.
          items:
            format: uuid
            type: string
          type: array
        undone:
          $ref: "#/components/schemas/LatestChange"
        voided_game_ids:
          description: Games whose score sheets are now out of date.
          items:
            format: uuid
            type: string
          type: array
      required:
        - undone
        - moved
        - voided_game_ids
        - new_game_ids
        - assumed_begun
        - left_waiting
      type: object
    UnknownGame:
      additionalProperties: false
      properties:
        id:
          description: The game's, as the tablet has it.
          format: uuid
          type: string
        round:
          description: By default, the next round to be seated.
          examples:
            - 2
          format: int64
          maximum: 30
          minimum: 1
          type: integer
        seats:
          description: In seat order.
          items:
            $ref: "#/components/schemas/UnknownSeat"
          maxItems: 3
          minItems: 2
          type: array
        table:
          description: By default, where the tablet last said that it was.
          examples:
            - 4
          format: int64
          maximum: 10000
          minimum: 1
          type: integer
      required:
        - id
      type: object
    UnknownSeat:
      additionalProperties: false
      properties:
        player_id:
          description: Left out for a stand-in.
          format: uuid
          type: string
      type: object
    Waiting:
      properties:
        name:
          examples:
            - Ben Okafor
          type: string
        player_id:
          format: uuid
          type: string
        round:
          examples:
            - 2
          format: int64
          type: integer
      required:
        - round
        - player_id
        - name
      type: object
    Whereabouts:
      additionalProperties: false
      properties:
        game_id:
          description: The game that it is scoring. One that is not this table's counts as none.
          format: uuid
          type: string
        table:
          description: Left out, the tablet is at no table.
          examples:
            - 4
          format: int64
          type: integer
      type: object
    Winner:
      additionalProperties: false
      properties:
        age:
          format: int64
          type: integer
        alternate:
          description: The child is first in line behind the quota, whatever their result, and needs no total.
          type: boolean
        external_id:
          description: The school's own id for the child, which tells two of one name apart. The public never sees it.
          type: string
        extra_seconds:
          format: int64
          type: integer
        grade:
          format: int64
          type: integer
        hidden:
          description: Leaves the child off the public pages.
          type: boolean
        name:
          type: string
        place:
          description: Overrules the order and the totals. Equal places are a tie.
          format: int64
          maximum: 10000
          minimum: 1
          type: integer
        total:
          description: Give one for every child, or for none.
          format: double
          maximum: 100000
          minimum: 0
          type: number
      required:
        - name
      type: object
    Winners:
      additionalProperties: false
      properties:
        children:
          description: Best first, within each grade or age.
          items:
            $ref: "#/components/schemas/Winner"
          maxItems: 1000
          minItems: 1
          type: array
        round_count:
          description: How many rounds the totals cover.
          format: int64
          maximum: 30
          minimum: 1
          type: integer
      required:
        - children
      type: object
    Withdrawal:
      properties:
        at:
          format: date-time
          type: string
        child:
          $ref: "#/components/schemas/Qualifier"
        player_id:
          description: The child on the roster, now absent. Null for one who was never seated.
          format: uuid
          type:
            - string
            - "null"
        substitute:
          description: Null if nobody comes instead.
          oneOf:
            - $ref: "#/components/schemas/Qualifier"
            - type: "null"
      required:
        - at
        - child
        - player_id
        - substitute
      type: object
    Worksheet:
      properties:
        name:
          description: Empty for a text file.
          examples:
            - Sign-ups
          type: string
        read:
          description: The children and problems all come from this one. No worksheet says so where several were read together.
          examples:
            - true
          type: boolean
        rows:
          items:
            $ref: "#/components/schemas/WorksheetRow"
          type: array
      required:
        - name
        - read
        - rows
      type: object
    WorksheetCell:
      properties:
        column:
          examples:
            - 1
          format: int64
          type: integer
        text:
          examples:
            - Ada Lindqvist
          type: string
      required:
        - column
        - text
      type: object
    WorksheetRow:
      properties:
        cells:
          items:
            $ref: "#/components/schemas/WorksheetCell"
          type: array
        number:
          examples:
            - 2
          format: int64
          type: integer
      required:
        - number
        - cells
      type: object
    WrittenSheet:
      additionalProperties: false
      properties:
        ended_early:
          description: The game stopped before its rules ended it. Without this, a sheet that is short of turns is refused.
          type: boolean
        first_seat:
          description: Who started. Left out, it stays as the game has it, which is seat 1 unless the dice chose another.
          format: int64
          type: integer
        left_early:
          description: With ended_early, the seats whose players left. Left out, it stays as the game has it.
          items:
            format: int64
            type: integer
          type: array
        turns:
          description: In the order played.
          items:
            $ref: "#/components/schemas/WrittenTurn"
          maxItems: 2000
          type: array
        version:
          description: The game's version as last seen. If it has changed since, the entry is refused.
          format: int64
          type: integer
      required:
        - turns
      type: object
    WrittenTurn:
      additionalProperties: false
      properties:
        cell:
          description: The square's row and column, from 1. Needed only where its number is free more than once.
          items:
            format: int64
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        challenge:
          $ref: "#/components/schemas/ChallengeInput"
        clock:
          description: "The scorekeeper's call, which overrules elapsed_ms: in_time, or expired, which needs no move."
          type: string
        dice:
          description: The three dice, in any order. They may be left out after a roll, and in a correction.
          examples:
            - - 3
              - 4
              - 2
          items:
            format: int64
            type: integer
          type: array
        elapsed_ms:
          description: How long the turn took, in milliseconds.
          examples:
            - 9100
          format: int64
          type: integer
        equation:
          description: The calculation, as one expression or two steps, in up to 200 characters.
          examples:
            - (3+4)×2
          type: string
        pass:
          description: The player found nothing.
          type: boolean
        points:
          description: What the player wrote for the mark, without any points from a challenge. It is compared, and not stored.
          format: int64
          maximum: 1000000
          minimum: 0
          type: integer
        square:
          description: The number claimed. Without it, the equation's result is claimed.
          examples:
            - 14
          format: int64
          type: integer
        wrong:
          description: The scorekeeper heard a wrong calculation.
          type: boolean
      type: object
  securitySchemes:
    token:
      description: From POST /api/v1/sessions, or an API key from POST /api/v1/api-keys.
      scheme: bearer
      type: http
info:
  description: |-
    Runs children's tournaments of Contig, the dice-and-arithmetic game.

    Ids are UUIDs, times are RFC 3339, and seats, rounds, tables and turns count from 1.
    Creating answers 201. With an id of your own, sending it again answers 200 and creates nothing.
    Errors are RFC 9457 problems with a stable code. What belongs to someone else is a 404,
    and what you may see but not do is a 403. Replies may gain fields, and enums may gain values.
  license:
    identifier: MIT
    name: MIT
  title: Contig
  version: "1"
openapi: 3.1.0
paths:
  /api/v1/accounts:
    get:
      description: For admins.
      operationId: listAccounts
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListAccount"
              schema:
                $ref: "#/components/schemas/ListAccount"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the accounts
      tags:
        - Accounts
    post:
      description: It needs an invitation, or the set-up code that a new server prints, which makes an admin.
      operationId: createAccount
      requestBody:
        content:
          application/json:
            example:
              invitation: 9T2WQ6HZ0C4KDM8XB3RA
              email: organizer@example.org
              password: three dice and a pencil
              name: Front desk
            schema:
              $ref: "#/components/schemas/NewAccount"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Account"
              schema:
                $ref: "#/components/schemas/Account"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Account"
              schema:
                $ref: "#/components/schemas/Account"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Make an account
      tags:
        - Accounts
  /api/v1/accounts/current/password:
    put:
      description: The account's other sessions end. Its API keys stay.
      operationId: changePassword
      requestBody:
        content:
          application/json:
            example:
              password: three dice and a pencil
              new_password: a fresh board each round
            schema:
              $ref: "#/components/schemas/PasswordChange"
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Change your password
      tags:
        - Accounts
  /api/v1/accounts/{id}:
    patch:
      description: For an admin who signed in with a password. It acts at once, and can be taken back. A change that would leave no working admin is a 409.
      operationId: updateAccount
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              role: admin
            schema:
              $ref: "#/components/schemas/AccountPatch"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Account"
              schema:
                $ref: "#/components/schemas/Account"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Disable an account, or make it an admin
      tags:
        - Accounts
  /api/v1/address:
    get:
      description: Where tablets find the server. A printed QR code works only while this stays the same; a pass's short code outlives it.
      operationId: getAddress
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Address"
              schema:
                $ref: "#/components/schemas/Address"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read today's address
      tags:
        - Passes
    put:
      description: For an admin, or any account at the server's own computer. Every link then starts with it, also after a restart.
      operationId: chooseAddress
      requestBody:
        content:
          application/json:
            example:
              url: ""
            schema:
              $ref: "#/components/schemas/AddressChoice"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Address"
              schema:
                $ref: "#/components/schemas/Address"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Choose the address for tablets
      tags:
        - Passes
  /api/v1/api-keys:
    get:
      description: Oldest first, without their tokens.
      operationId: listApiKeys
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListAPIKey"
              schema:
                $ref: "#/components/schemas/ListAPIKey"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List your API keys
      tags:
        - Accounts
    post:
      description: Its token acts as your account until the key is revoked, and is shown only in this reply. A key cannot make keys, or change a password or an account.
      operationId: createApiKey
      requestBody:
        content:
          application/json:
            example:
              name: Results on our website
              read_only: true
            schema:
              $ref: "#/components/schemas/NewAPIKey"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/CreatedAPIKey"
              schema:
                $ref: "#/components/schemas/CreatedAPIKey"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/CreatedAPIKey"
              schema:
                $ref: "#/components/schemas/CreatedAPIKey"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Make an API key
      tags:
        - Accounts
  /api/v1/api-keys/{id}:
    delete:
      description: Its token stops working at once, on every server, and its event streams end.
      operationId: revokeApiKey
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Revoke an API key
      tags:
        - Accounts
  /api/v1/archives:
    post:
      description: The body is the file, up to 2 GB. It makes a new tournament of yours, where play can go on. Each game is replayed, and an archive whose parts disagree is refused whole, naming the game. That finds damage, not forgery.
      operationId: importArchive
      parameters:
        - description: The new tournament's; makes a retry safe.
          explode: false
          in: query
          name: id
          schema:
            description: The new tournament's; makes a retry safe.
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              format: contig-archive
              version: 1
              exported_at: "2027-03-13T09:30:00Z"
              tournament:
                id: 76a4d4d9-a646-407d-a102-77e817bc34e9
                name: Spring Contig Day
                school: ""
                round_count: 3
                places: 3
                participant_ribbons: false
                rules:
                  preset: classic
                  min_players: 2
                  max_players: 4
                  ends: turns
                  turns: 10
                  seconds: null
                  scoring: standard
                  steal: true
                  mistakes: stand
                  dice:
                    - 6
                    - 6
                    - 6
                  operations:
                    - +
                    - "-"
                    - "*"
                    - /
                  negative_steps: true
                  fraction_steps: true
                  board: standard
                  grid:
                    - - 1
                      - 2
                      - 3
                      - 4
                      - 5
                      - 6
                      - 7
                      - 8
                    - - 9
                      - 10
                      - 11
                      - 12
                      - 13
                      - 14
                      - 15
                      - 16
                    - - 17
                      - 18
                      - 19
                      - 20
                      - 21
                      - 22
                      - 23
                      - 24
                    - - 25
                      - 26
                      - 27
                      - 28
                      - 29
                      - 30
                      - 31
                      - 32
                    - - 33
                      - 34
                      - 35
                      - 36
                      - 37
                      - 38
                      - 39
                      - 40
                    - - 41
                      - 42
                      - 44
                      - 45
                      - 48
                      - 50
                      - 54
                      - 55
                    - - 60
                      - 64
                      - 66
                      - 72
                      - 75
                      - 80
                      - 90
                      - 96
                    - - 100
                      - 108
                      - 120
                      - 125
                      - 144
                      - 150
                      - 180
                      - 216
                automatic_divisions: true
                odd_player: stand_in
                first_turn: balanced
                ties: skip
                tiebreaks: []
                seed: 7
                qualifiers_per_division: 2
                finished_at: null
              divisions:
                - id: 5b84a0cc-8de7-4409-98fe-57e6c0c5a28c
                  name: Grade 4
                  grades:
                    - 4
                  ages: []
              players:
                - id: 61fee300-cee5-4927-8943-274e90074a92
                  child_id: ef38741e-8e29-478c-8b5e-bc81cb238c60
                  name: Ada Lindqvist
                  grade: 4
                  division_id: 5b84a0cc-8de7-4409-98fe-57e6c0c5a28c
                  status: registered
              rounds: []
              games: []
              playoffs: []
              standings:
                format: 1
                divisions:
                  - id: 5b84a0cc-8de7-4409-98fe-57e6c0c5a28c
                    rows:
                      - player_id: 61fee300-cee5-4927-8943-274e90074a92
                        round_scores:
                          - null
                          - null
                          - null
                        total: 0
                        place: null
                        ribbon: null
                        decided_by: null
                        tied_with: 0
                        wins: 0
                        notes:
                          - Has played no game, and so has no place.
              audit: []
            schema:
              additionalProperties: true
              properties:
                format:
                  type: string
                version:
                  type: integer
              required:
                - format
                - version
              type: object
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Restored"
              schema:
                $ref: "#/components/schemas/Restored"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Restored"
              schema:
                $ref: "#/components/schemas/Restored"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Import an archive
      tags:
        - Archives
  /api/v1/backup:
    get:
      description: For admins. The whole database, as contig backup writes it and contig restore reads it. It has every name, and the keys to sign in.
      operationId: downloadBackup
      responses:
        "200":
          content:
            application/zip:
              example: PK
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Download a backup
      tags:
        - Server
  /api/v1/backups:
    post:
      description: For any account. The reply's notices say if it failed. A server that makes no automatic backups does nothing.
      operationId: backUpNow
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ServerStatus"
              schema:
                $ref: "#/components/schemas/ServerStatus"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Make an automatic backup now
      tags:
        - Server
  /api/v1/backups/second-folder:
    put:
      description: For an admin at the server's own computer, since it decides where that computer writes every name and key.
      operationId: chooseSecondBackupFolder
      requestBody:
        content:
          application/json:
            example:
              folder: ""
            schema:
              $ref: "#/components/schemas/SecondFolderChoice"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ServerStatus"
              schema:
                $ref: "#/components/schemas/ServerStatus"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Choose a second folder for the automatic backups
      tags:
        - Server
  /api/v1/boards:
    get:
      description: By name. A practice link gets its owner's and its own. To play on one, send its grid, dice and operations as rules.
      operationId: listBoards
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListSavedBoard"
              schema:
                $ref: "#/components/schemas/ListSavedBoard"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List your saved boards
      tags:
        - Practice
    post:
      description: An account can save 100, and each of its practice links 30. A name that is in use is a 409.
      operationId: saveBoard
      requestBody:
        content:
          application/json:
            example:
              name: Evens
              grid:
                - - 2
                  - 4
                  - 6
                - - 8
                  - null
                  - 10
            schema:
              $ref: "#/components/schemas/NewBoard"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/SavedBoard"
              schema:
                $ref: "#/components/schemas/SavedBoard"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/SavedBoard"
              schema:
                $ref: "#/components/schemas/SavedBoard"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Save a board of your own
      tags:
        - Practice
  /api/v1/boards/{id}:
    delete:
      description: Only for its owner's account. Games and tournaments keep the numbers that they took.
      operationId: deleteBoard
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Delete a saved board
      tags:
        - Practice
    put:
      description: Only for its owner's account. Games and tournaments keep the numbers that they took.
      operationId: replaceBoard
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              name: Evens
              grid:
                - - 2
                  - 4
                  - 6
                - - 8
                  - null
                  - 10
            schema:
              $ref: "#/components/schemas/BoardBody"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/SavedBoard"
              schema:
                $ref: "#/components/schemas/SavedBoard"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Change a saved board
      tags:
        - Practice
  /api/v1/children:
    get:
      description: From your rosters and practice games, each once, in no useful order. A practice link gets only those who have played through it.
      operationId: listChildren
      parameters:
        - description: The next_cursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before.
            type: string
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PageKnownChild"
              schema:
                $ref: "#/components/schemas/PageKnownChild"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the children you know
      tags:
        - Practice
  /api/v1/children/doubles:
    get:
      description: Likeliest first, and at most 200. Two who are on one seated roster, or have played each other, are left out.
      operationId: listChildDoubles
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListChildDouble"
              schema:
                $ref: "#/components/schemas/ListChildDouble"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the children whom you may know twice
      tags:
        - Practice
  /api/v1/children/match:
    post:
      description: Likeliest first, among those that GET /children gives the caller. Nothing is stored.
      operationId: matchChild
      requestBody:
        content:
          application/json:
            example:
              name: Mia
            schema:
              $ref: "#/components/schemas/TypedName"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListMatchedChild"
              schema:
                $ref: "#/components/schemas/ListMatchedChild"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Find who a typed name may be
      tags:
        - Practice
  /api/v1/children/{id}:
    get:
      description: For organizers, to tell two children apart. It also lists the merges that can be taken back.
      operationId: getChild
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChildDetails"
              schema:
                $ref: "#/components/schemas/ChildDetails"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read where a child is known from
      tags:
        - Practice
  /api/v1/children/{id}/erase:
    post:
      description: From your practice games, races and tournaments. Scores stay, and the child leaves every round that has not started.
      operationId: eraseChild
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Empty"
              schema:
                $ref: "#/components/schemas/Empty"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Erase a child everywhere
      tags:
        - Practice
  /api/v1/children/{id}/join:
    post:
      description: A merge that is refused for a child who is on a roster, and for two who have played each other.
      operationId: joinChild
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              into: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            schema:
              $ref: "#/components/schemas/SameChild"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/KnownChild"
              schema:
                $ref: "#/components/schemas/KnownChild"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Say that two children are one
      tags:
        - Practice
  /api/v1/children/{id}/merge:
    post:
      description: "The two become one child in all your tournaments, seasons and practice games, with the stricter privacy. No seat, score or ribbon changes. Two who are on one roster that is seated and unfinished are merged there instead: the refusal has their player_ids."
      operationId: mergeChildren
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              into: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            schema:
              $ref: "#/components/schemas/SameChild"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/MergedChild"
              schema:
                $ref: "#/components/schemas/MergedChild"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Merge this child into another
      tags:
        - Practice
  /api/v1/children/{id}/report:
    get:
      description: From the turns and paper totals of your practice games and tournaments, joined by child_id. It is a 409 while the child is in a tournament's game.
      operationId: reportOnChild
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Leave out games before this date.
          explode: false
          in: query
          name: since
          schema:
            description: Leave out games before this date.
            examples:
              - "2027-01-15"
            type: string
        - description: The time zone that days begin in. By default, UTC.
          explode: false
          in: query
          name: zone
          schema:
            description: The time zone that days begin in. By default, UTC.
            examples:
              - America/Chicago
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChildReport"
              schema:
                $ref: "#/components/schemas/ChildReport"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read a child's report
      tags:
        - Coach
  /api/v1/conflicts/{id}/resolve:
    post:
      description: The other stays in the game's log. Keeping the held version of a void game restores it, voids the games that replaced it, and names the partners who are displaced; if one of those games has entries, that needs confirm.
      operationId: resolveConflict
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              keep: held
            schema:
              $ref: "#/components/schemas/Resolution"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Resolved"
              schema:
                $ref: "#/components/schemas/Resolved"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Pick a version
      tags:
        - Conflicts
  /api/v1/explorer/number:
    post:
      description: Each with its equations. For the largest number, and for one that no roll makes, it says why.
      operationId: exploreNumber
      requestBody:
        content:
          application/json:
            example:
              number: 200
            schema:
              $ref: "#/components/schemas/ExploredNumber"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/NumberFacts"
              schema:
                $ref: "#/components/schemas/NumberFacts"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Find the rolls that make a number
      tags:
        - Explorer
  /api/v1/explorer/odds:
    post:
      description: How many of the equally likely rolls can make each number on the board.
      operationId: exploreOdds
      requestBody:
        content:
          application/json:
            example:
              rules:
                board: d10
            schema:
              $ref: "#/components/schemas/Explored"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/BoardOdds"
              schema:
                $ref: "#/components/schemas/BoardOdds"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Count each square's odds
      tags:
        - Explorer
  /api/v1/explorer/roll:
    post:
      description: Every way to make each square of the board, without those that only reorder or regroup another.
      operationId: exploreRoll
      requestBody:
        content:
          application/json:
            example:
              dice:
                - 3
                - 4
                - 2
            schema:
              $ref: "#/components/schemas/ExploredRoll"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListSolution"
              schema:
                $ref: "#/components/schemas/ListSolution"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Solve a roll
      tags:
        - Explorer
  /api/v1/games:
    get:
      description: "Newest first: an account's own and its links', or one practice link's."
      operationId: listPracticeGames
      parameters:
        - description: The next_cursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before.
            type: string
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: Leave out the games that are over.
          explode: false
          in: query
          name: unfinished
          schema:
            description: Leave out the games that are over.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PageListedGame"
              schema:
                $ref: "#/components/schemas/PageListedGame"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List practice games
      tags:
        - Practice
    post:
      description: It belongs to your account, or to the maker of your practice link, and to no tournament.
      operationId: createGame
      requestBody:
        content:
          application/json:
            example:
              players:
                - Ada
                - Ben
              rules:
                preset: classic
            schema:
              $ref: "#/components/schemas/NewGame"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Game"
              schema:
                $ref: "#/components/schemas/Game"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Game"
              schema:
                $ref: "#/components/schemas/Game"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Make a practice game
      tags:
        - Games
  /api/v1/games/{id}:
    delete:
      description: With its log and its players' names.
      operationId: deleteGame
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Delete a practice game
      tags:
        - Games
    get:
      description: Its rules, seats, marks and turns, replayed from its log.
      operationId: getGame
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Game"
              schema:
                $ref: "#/components/schemas/Game"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read a game
      tags:
        - Games
  /api/v1/games/{id}/best:
    get:
      description: "For a practice game: the latest turn that a child played, with the best squares of its roll and how to make them."
      operationId: showBestSquare
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Hindsight"
              schema:
                $ref: "#/components/schemas/Hindsight"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: See the last turn's best square
      tags:
        - Practice
  /api/v1/games/{id}/challenges:
    post:
      description: "Once, until the next roll. Where only the square was entered, wrong: true says that the calculation was wrong. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: challengeTurn
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              seat: 2
            schema:
              $ref: "#/components/schemas/ChallengeBody"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Challenge the latest turn
      tags:
        - Entries
  /api/v1/games/{id}/computer:
    post:
      description: It challenges the latest turn, or else plays its own with the pending roll or dice of its own, or else does nothing. Send the game's version, and a retry cannot make it act twice.
      operationId: moveComputer
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              version: 2
            schema:
              $ref: "#/components/schemas/Guard"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ComputerMove"
              schema:
                $ref: "#/components/schemas/ComputerMove"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Let the computer act
      tags:
        - Practice
  /api/v1/games/{id}/conflicts:
    get:
      description: Settled ones too, so a tablet can learn what became of its held entries.
      operationId: listGameConflicts
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListConflict"
              schema:
                $ref: "#/components/schemas/ListConflict"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List one game's conflicts
      tags:
        - Conflicts
  /api/v1/games/{id}/end:
    post:
      description: "It counts with the points so far, or for a child whose partner left, as a bye does if that is more. An undo takes it back. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: endGame
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/EndBody"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: End a game early
      tags:
        - Entries
  /api/v1/games/{id}/hand:
    put:
      description: A lowered hand stays lowered, so a table repeats its call to learn whether a judge has been.
      operationId: setHand
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              raised: true
            schema:
              $ref: "#/components/schemas/HandChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Hand"
              schema:
                $ref: "#/components/schemas/Hand"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Call a judge, or lower the hand
      tags:
        - Games
  /api/v1/games/{id}/log:
    get:
      description: "Everything ever entered, with who and when: also what was undone, is held, or lost a conflict."
      operationId: getGameLog
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListEntry"
              schema:
                $ref: "#/components/schemas/ListEntry"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read a game's log
      tags:
        - Games
  /api/v1/games/{id}/replay:
    get:
      description: "For organizers: each turn with the best squares of its roll, and how to make them. A tournament's game is a 409 until it is over."
      operationId: replayGame
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Replay"
              schema:
                $ref: "#/components/schemas/Replay"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Replay a game
      tags:
        - Coach
  /api/v1/games/{id}/restore:
    post:
      description: For organizers, when it was played after all. Its round starts, and the games that its children have had since are voided; if one has entries, that needs confirm. If other children have its table, it takes a free number.
      operationId: restoreGame
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Restoration"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RestoredGame"
              schema:
                $ref: "#/components/schemas/RestoredGame"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Restore a void game
      tags:
        - Games
  /api/v1/games/{id}/result:
    put:
      description: "Over recorded turns or a different result, it needs the game's version. Totals that the rules cannot give are refused. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: enterResult
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              totals:
                - 31
                - 28
            schema:
              $ref: "#/components/schemas/ResultBody"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Enter totals from paper
      tags:
        - Entries
  /api/v1/games/{id}/result/clear:
    post:
      description: "For totals typed into the wrong game. Any recorded turns count again. It needs the game's version. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: clearResult
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              version: 1
            schema:
              $ref: "#/components/schemas/GuardedBody"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take paper totals away
      tags:
        - Entries
  /api/v1/games/{id}/rolls:
    post:
      description: "For a client with no clock of its own. It ends the time for challenges and starts the server's clock, which times the next turn if that has no elapsed_ms and is not queued. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: rollDice
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              dice:
                - 3
                - 4
                - 2
            schema:
              $ref: "#/components/schemas/RollBody"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Roll the dice
      tags:
        - Entries
  /api/v1/games/{id}/sheet:
    put:
      description: The whole game is stored, or none of it, and a refusal names the turn at fault. Over paper totals or other turns, it needs the game's version. Sending the same sheet again changes nothing.
      operationId: enterSheet
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Score the sheet, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Score the sheet, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              turns:
                - dice:
                    - 3
                    - 4
                    - 2
                  square: 14
                  points: 1
                - dice:
                    - 1
                    - 1
                    - 2
                  pass: true
              ended_early: true
            schema:
              $ref: "#/components/schemas/WrittenSheet"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ScoredSheet"
              schema:
                $ref: "#/components/schemas/ScoredSheet"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Enter a paper sheet, turn by turn
      tags:
        - Entries
  /api/v1/games/{id}/start:
    post:
      description: "Before the first turn, where the dice chose. Otherwise seat 1 starts. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: startGame
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              first_seat: 2
            schema:
              $ref: "#/components/schemas/StartBody"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Say who starts
      tags:
        - Entries
  /api/v1/games/{id}/turns:
    post:
      description: "A player's mistake is recorded, with its verdict. A scorekeeper's slip is a 422, and records nothing. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: playTurn
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              dice:
                - 3
                - 4
                - 2
              equation: (3+4)×2=14
              elapsed_ms: 9100
            schema:
              $ref: "#/components/schemas/TurnBody"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Play a turn
      tags:
        - Entries
  /api/v1/games/{id}/turns/{number}:
    put:
      description: "Every verdict and challenge is judged again. Dice and time left out stay as they were. With no after, the head stays, so the table plays on. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: correctTurn
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The turn.
          in: path
          name: number
          required: true
          schema:
            description: The turn.
            examples:
              - 1
            format: int64
            maximum: 1000000
            minimum: 1
            type: integer
        - description: Say what would change, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would change, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              dice:
                - 3
                - 4
                - 2
              square: 24
            schema:
              $ref: "#/components/schemas/CorrectionBody"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Correct a turn
      tags:
        - Entries
  /api/v1/games/{id}/turns/{number}/challenge:
    put:
      description: "It replaces the challenge of any turn, or adds one that was not entered. With no after, the head stays. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: correctChallenge
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The turn.
          in: path
          name: number
          required: true
          schema:
            description: The turn.
            examples:
              - 1
            format: int64
            maximum: 1000000
            minimum: 1
            type: integer
        - description: Say what would change, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would change, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              seat: 2
              wrong: true
            schema:
              $ref: "#/components/schemas/ChallengeCorrectionBody"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Correct a turn's challenge
      tags:
        - Entries
  /api/v1/games/{id}/turns/{number}/challenge/remove:
    post:
      description: "The log keeps it. With no after, the head stays. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: removeChallenge
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The turn.
          in: path
          name: number
          required: true
          schema:
            description: The turn.
            examples:
              - 1
            format: int64
            maximum: 1000000
            minimum: 1
            type: integer
        - description: Say what would change, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would change, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/GuardedBody"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take a turn's challenge away
      tags:
        - Entries
  /api/v1/games/{id}/turns/{number}/insert:
    post:
      description: "It takes this number. The turns from there on move down, and go to the players whose turns they then are. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: insertTurn
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The turn.
          in: path
          name: number
          required: true
          schema:
            description: The turn.
            examples:
              - 1
            format: int64
            maximum: 1000000
            minimum: 1
            type: integer
        - description: Say what would change, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would change, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              dice:
                - 5
                - 3
                - 1
              square: 15
            schema:
              $ref: "#/components/schemas/CorrectionBody"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Insert a forgotten turn
      tags:
        - Entries
  /api/v1/games/{id}/turns/{number}/remove:
    post:
      description: "Its challenge goes with it, and the log keeps both. Later turns move up, and go to the players whose turns they then are. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: removeTurn
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The turn.
          in: path
          name: number
          required: true
          schema:
            description: The turn.
            examples:
              - 1
            format: int64
            maximum: 1000000
            minimum: 1
            type: integer
        - description: Say what would change, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would change, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/GuardedBody"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Remove a doubled turn
      tags:
        - Entries
  /api/v1/games/{id}/undo:
    post:
      description: "Takes back the latest turn, challenge or early end. The log keeps it. An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
      operationId: undo
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Envelope"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Outcome"
              schema:
                $ref: "#/components/schemas/Outcome"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Undo
      tags:
        - Entries
  /api/v1/games/{id}/void:
    post:
      description: For organizers. The log is kept, and the children score 0 for the round unless a table is added for them.
      operationId: voidGame
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedGame"
              schema:
                $ref: "#/components/schemas/ChangedGame"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Void a tournament's game
      tags:
        - Games
  /api/v1/invitations:
    post:
      description: For admins. The code makes one account, within 14 days.
      operationId: invite
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/NewInvitation"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Invitation"
              schema:
                $ref: "#/components/schemas/Invitation"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Invitation"
              schema:
                $ref: "#/components/schemas/Invitation"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Invite an organizer
      tags:
        - Accounts
  /api/v1/merges/{id}/undo:
    post:
      description: "At any time: each child gets back the games and details that they had. Games played since stay with the child who was kept. If the roster has changed since, the changes before this one can no longer be undone."
      operationId: undoMerge
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Reseating"
              schema:
                $ref: "#/components/schemas/Reseating"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take a merge back
      tags:
        - Roster
  /api/v1/passes/{id}:
    delete:
      description: Its code and its tokens stop working at once. What it entered stays.
      operationId: revokePass
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Revoke a pass
      tags:
        - Passes
    patch:
      description: Its code stays the same, so its card need not be printed again.
      operationId: updatePass
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              scored_by: children
            schema:
              $ref: "#/components/schemas/PassPatch"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Pass"
              schema:
                $ref: "#/components/schemas/Pass"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Say who scores with a pass
      tags:
        - Passes
  /api/v1/password-resets:
    post:
      description: Starting Contig again, while it runs, writes a code in its data folder and opens a link with it. The code works once, for 15 minutes, from the server's own computer. All the account's sessions end.
      operationId: resetPassword
      requestBody:
        content:
          application/json:
            example:
              code: 7KQ4M2XD7KQ4M2XD7KQ4M2XD7K
              email: organizer@example.org
              new_password: a fresh board each round
            schema:
              $ref: "#/components/schemas/PasswordReset"
        required: true
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Reset a lost password
      tags:
        - Accounts
  /api/v1/password-resets/accounts:
    post:
      description: It needs a reset code, and leaves that unused.
      operationId: listAccountsToReset
      requestBody:
        content:
          application/json:
            example:
              code: 7KQ4M2XD7KQ4M2XD7KQ4M2XD7K
            schema:
              $ref: "#/components/schemas/ResetCode"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListAccount"
              schema:
                $ref: "#/components/schemas/ListAccount"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: List the accounts whose password can be reset
      tags:
        - Accounts
  /api/v1/players/{id}:
    delete:
      description: Only one who was never seated. Mark any other absent or withdrawn, or erase them.
      operationId: removePlayer
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Reseating"
              schema:
                $ref: "#/components/schemas/Reseating"
          description: What a dry run would do
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take a child off the roster
      tags:
        - Roster
    get:
      description: All that is stored about them in this tournament.
      operationId: getPlayer
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Player"
              schema:
                $ref: "#/components/schemas/Player"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read a child
      tags:
        - Roster
    patch:
      description: Rounds that have not started are reseated, moving few children, and the reply says who moved. A game that a withdrawn child leaves ends with the points so far. A child who changes division takes their points along.
      operationId: updatePlayer
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              status: checked_in
              extra_seconds: 15
            schema:
              $ref: "#/components/schemas/PlayerPatch"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedPlayer"
              schema:
                $ref: "#/components/schemas/ChangedPlayer"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Change a child
      tags:
        - Roster
  /api/v1/players/{id}/check-in:
    delete:
      description: A child who is checked in becomes registered, and nobody moves. A check-in pass may do it.
      operationId: takeBackCheckIn
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take back a check-in
      tags:
        - Roster
  /api/v1/players/{id}/erase:
    post:
      description: Removes the name, grade, age, school and family for good, here and in your other tournaments that the child was copied into. Scores stay. A child with rounds still to play is withdrawn from them, and gets no ribbon. It cannot reach backups, or files already sent.
      operationId: erasePlayer
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Erased"
              schema:
                $ref: "#/components/schemas/Erased"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Erase a child
      tags:
        - Roster
  /api/v1/players/{id}/merge:
    post:
      description: One row remains, with the stricter privacy, the more extra seconds and the scores of both, and the two become one child in your other tournaments and at practice. Where both have a place in a started round, one counts, and a stand-in gets the other. A finished tournament keeps both rows, so that no ribbon moves.
      operationId: mergePlayers
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              into: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            schema:
              $ref: "#/components/schemas/PlayerMerge"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/MergedPlayer"
              schema:
                $ref: "#/components/schemas/MergedPlayer"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Merge this child into another of the roster
      tags:
        - Roster
  /api/v1/players/{id}/substitute:
    post:
      description: The substitute joins the division, takes every seat whose game has no entries, and is the reply. This child becomes absent. Each keeps only their own points.
      operationId: substitute
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              player_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            schema:
              $ref: "#/components/schemas/Substitution"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedPlayer"
              schema:
                $ref: "#/components/schemas/ChangedPlayer"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Put in a substitute for this child
      tags:
        - Roster
  /api/v1/playoffs/{id}:
    delete:
      description: Its children share their place again.
      operationId: deletePlayoff
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take a play-off back
      tags:
        - Standings
  /api/v1/practice-links:
    get:
      description: With their codes. Revoked links are left out.
      operationId: listPracticeLinks
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListPracticeLink"
              schema:
                $ref: "#/components/schemas/ListPracticeLink"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List your practice links
      tags:
        - Practice
    post:
      description: Its code lets children with no account make and play practice games, and use the explorer. The games belong to you.
      operationId: createPracticeLink
      requestBody:
        content:
          application/json:
            example:
              name: Tuesday club
            schema:
              $ref: "#/components/schemas/NewPracticeLink"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PracticeLink"
              schema:
                $ref: "#/components/schemas/PracticeLink"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PracticeLink"
              schema:
                $ref: "#/components/schemas/PracticeLink"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Make a practice link
      tags:
        - Practice
  /api/v1/practice-links/{id}:
    delete:
      description: Its code and its tokens stop working at once. You keep its games.
      operationId: revokePracticeLink
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Revoke a practice link
      tags:
        - Practice
  /api/v1/public/{slug}:
    get:
      description: The tournament's name and date, and how many rounds are seated.
      operationId: getPublicTournament
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PublicTournament"
              schema:
                $ref: "#/components/schemas/PublicTournament"
          description: OK
          headers:
            ETag:
              description: Send it as If-None-Match.
              schema:
                type: string
        "304":
          description: The reply is still the one that If-None-Match names.
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Read what a public link is about
      tags:
        - Public link
  /api/v1/public/{slug}/events:
    get:
      description: "Server-sent changed events: one on connecting, one soon after each change, and one every 15 seconds. In a rush, changes are gathered into one event a second. An event is only a hint to fetch again. With game_ids, only those games changed. The stream ends when its access does."
      operationId: watchPublic
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
      responses:
        "200":
          content:
            text/event-stream:
              example: |+
                event: changed
                data: {"game_ids":["3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3"]}

              schema:
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Hear of changes through a public link
      tags:
        - Public link
  /api/v1/public/{slug}/rounds/{number}:
    get:
      description: Names are shortened. A hidden child's seat has no name, id or total.
      operationId: getPublicRound
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - description: The round.
          in: path
          name: number
          required: true
          schema:
            description: The round.
            examples:
              - 1
            format: int64
            type: integer
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PublicRound"
              schema:
                $ref: "#/components/schemas/PublicRound"
          description: OK
          headers:
            ETag:
              description: Send it as If-None-Match.
              schema:
                type: string
        "304":
          description: The reply is still the one that If-None-Match names.
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Read a round's public seating
      tags:
        - Public link
  /api/v1/public/{slug}/standings:
    get:
      description: Names are shortened to "Ada L.". Schools, hidden children and children who never came are left out.
      operationId: getPublicStandings
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PublicStandings"
              schema:
                $ref: "#/components/schemas/PublicStandings"
          description: OK
          headers:
            ETag:
              description: Send it as If-None-Match.
              schema:
                type: string
        "304":
          description: The reply is still the one that If-None-Match names.
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Read the public standings
      tags:
        - Public link
  /api/v1/public/{slug}/update:
    get:
      description: The tournament, its standings and every round in one reply, without the names and seating if you have them.
      operationId: getPublicUpdate
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - description: The version of the last update that you have.
          explode: false
          in: query
          name: have
          schema:
            description: The version of the last update that you have.
            examples:
              - 5d41402abc4b2a76b9719d91.7d793037a0760186574b0282
            pattern: ^[0-9a-f]{24}[.][0-9a-f]{24}$
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PublicUpdate"
              schema:
                $ref: "#/components/schemas/PublicUpdate"
          description: OK
          headers:
            ETag:
              description: Send it as If-None-Match.
              schema:
                type: string
        "304":
          description: The reply is still the one that If-None-Match names.
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Read all that a public link shows
      tags:
        - Public link
  /api/v1/public/{slug}/update/events:
    get:
      description: Server-sent update events, whose data is what getPublicUpdate gives to one who has the last. One comes within three seconds of each change, and a comment after about 15 seconds without one. Ask for gzip. The stream ends when the link does. The public page uses it.
      operationId: followPublic
      parameters:
        - in: path
          name: slug
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - description: The version of the last update that you have.
          explode: false
          in: query
          name: have
          schema:
            description: The version of the last update that you have.
            examples:
              - 5d41402abc4b2a76b9719d91.7d793037a0760186574b0282
            pattern: ^[0-9a-f]{24}[.][0-9a-f]{24}$
            type: string
      responses:
        "200":
          content:
            text/event-stream:
              example: |+
                event: update
                data: {"version":"5d41402abc4b2a76b9719d91.7d793037a0760186574b0282","scores":{"final":false,"hold_results":false,"divisions":[],"rounds":[]}}

              schema:
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Follow a public link
      tags:
        - Public link
  /api/v1/qualifiers/{id}:
    delete:
      description: One who was enrolled is erased from the roster too. The school's next results bring the child back if they list them.
      operationId: eraseQualifier
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Erase a child from a school's results
      tags:
        - Regional
    patch:
      description: The school's other children in the division move up or down to fill its quota. The roster follows when you next enroll.
      operationId: chooseQualifier
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              status: declined
            schema:
              $ref: "#/components/schemas/StatusChoice"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Qualifier"
              schema:
                $ref: "#/components/schemas/Qualifier"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Set a qualifier's status
      tags:
        - Regional
  /api/v1/qualifiers/{id}/replace:
    post:
      description: In one step, for a child who declines or is absent. If the child was enrolled, the alternate is too, and takes their remaining seats.
      operationId: replaceQualifier
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Replacement"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Replaced"
              schema:
                $ref: "#/components/schemas/Replaced"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Put in the school's next alternate
      tags:
        - Regional
  /api/v1/race-decks:
    get:
      description: Without their cards. A practice link gets its owner's.
      operationId: listRaceDecks
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListRaceDeckSummary"
              schema:
                $ref: "#/components/schemas/ListRaceDeckSummary"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List your own decks
      tags:
        - Race game
    post:
      description: With any problem, the reply is a 422 that lists each by row, and nothing is stored.
      operationId: createRaceDeck
      requestBody:
        content:
          application/json:
            example:
              name: Capitals
              questions:
                - text: The capital of Peru?
                  answer: Lima
            schema:
              $ref: "#/components/schemas/NewRaceDeck"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceDeck"
              schema:
                $ref: "#/components/schemas/RaceDeck"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceDeck"
              schema:
                $ref: "#/components/schemas/RaceDeck"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Add a deck of your own
      tags:
        - Race game
  /api/v1/race-decks/import:
    post:
      description: "The body is the file itself: CSV, TSV or xlsx, with a question and its answer on each row, or a list of words to spell. Problems are listed as for a typed deck."
      operationId: importRaceDeck
      parameters:
        - description: The deck's name; My deck by default.
          explode: false
          in: query
          name: name
          schema:
            description: The deck's name; My deck by default.
            examples:
              - Capitals
            type: string
        - description: Read the file, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Read the file, and store nothing.
            type: boolean
      requestBody:
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          text/csv:
            example: |
              Question,Answer
              The capital of Peru?,Lima
            schema:
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceDeck"
              schema:
                $ref: "#/components/schemas/RaceDeck"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceDeck"
              schema:
                $ref: "#/components/schemas/RaceDeck"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Add a deck from a spreadsheet
      tags:
        - Race game
  /api/v1/race-decks/{id}:
    delete:
      description: Races already started keep its cards.
      operationId: deleteRaceDeck
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Delete a deck
      tags:
        - Race game
    get:
      description: With its answers, so only for its owner's account.
      operationId: getRaceDeck
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceDeck"
              schema:
                $ref: "#/components/schemas/RaceDeck"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read a deck
      tags:
        - Race game
    put:
      description: Races already started keep the old cards.
      operationId: replaceRaceDeck
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              name: Capitals
              questions:
                - text: The capital of Peru?
                  answer: Lima
            schema:
              $ref: "#/components/schemas/RaceDeckBody"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceDeck"
              schema:
                $ref: "#/components/schemas/RaceDeck"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Change a deck
      tags:
        - Race game
  /api/v1/race-kit:
    get:
      description: All that is needed to print the game.
      operationId: getRaceKit
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceKit"
              schema:
                $ref: "#/components/schemas/RaceKit"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Read the built-in track and cards
      tags:
        - Race game
  /api/v1/race-specials:
    get:
      description: In the order that they were added.
      operationId: listRaceSpecials
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListRaceSpecial"
              schema:
                $ref: "#/components/schemas/ListRaceSpecial"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List your own specials
      tags:
        - Race game
    post:
      description: It joins the built-in pack in your new races, and in those of your practice links.
      operationId: createRaceSpecial
      requestBody:
        content:
          application/json:
            example:
              text: The dog ate your shoe.
              effect: back
              squares: 2
            schema:
              $ref: "#/components/schemas/NewRaceSpecial"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceSpecial"
              schema:
                $ref: "#/components/schemas/RaceSpecial"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceSpecial"
              schema:
                $ref: "#/components/schemas/RaceSpecial"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Add a special of your own
      tags:
        - Race game
  /api/v1/race-specials/{id}:
    delete:
      description: Races already started keep it.
      operationId: deleteRaceSpecial
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Delete a special
      tags:
        - Race game
    put:
      description: Races already started keep the old card.
      operationId: replaceRaceSpecial
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              text: The dog ate your shoe.
              effect: back
              squares: 2
            schema:
              $ref: "#/components/schemas/RaceSpecialBody"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RaceSpecial"
              schema:
                $ref: "#/components/schemas/RaceSpecial"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Change a special
      tags:
        - Race game
  /api/v1/races:
    get:
      description: The latest played first. A practice link gets those made through it.
      operationId: listRaces
      parameters:
        - description: The next_cursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PageRaceSummary"
              schema:
                $ref: "#/components/schemas/PageRaceSummary"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List your races
      tags:
        - Race game
    post:
      description: For an account or a practice link. The race keeps its own copy of the track and both packs.
      operationId: createRace
      requestBody:
        content:
          application/json:
            example:
              players:
                - Ada
                - Ben
              deck: easy
            schema:
              $ref: "#/components/schemas/NewRace"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Race"
              schema:
                $ref: "#/components/schemas/Race"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Race"
              schema:
                $ref: "#/components/schemas/Race"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Start a race
      tags:
        - Race game
  /api/v1/races/{id}:
    delete:
      description: With its players' names. For its owner's account.
      operationId: deleteRace
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Delete a race
      tags:
        - Race game
    get:
      description: A question comes without its answer, unless an opponent must judge it.
      operationId: getRace
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Race"
              schema:
                $ref: "#/components/schemas/Race"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read a race
      tags:
        - Race game
  /api/v1/races/{id}/answers:
    post:
      description: With one of answer, correct and oracle. A wrong or late answer is recorded, and ends the turn.
      operationId: answerRace
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              answer: "42"
              elapsed_ms: 4100
            schema:
              $ref: "#/components/schemas/RaceAnswer"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Race"
              schema:
                $ref: "#/components/schemas/Race"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Race"
              schema:
                $ref: "#/components/schemas/Race"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Answer the question
      tags:
        - Race game
  /api/v1/races/{id}/rolls:
    post:
      description: Any special is drawn and obeyed in the same step, and last says what happened.
      operationId: rollRace
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              die: 4
            schema:
              $ref: "#/components/schemas/RaceRoll"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Race"
              schema:
                $ref: "#/components/schemas/Race"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Race"
              schema:
                $ref: "#/components/schemas/Race"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Roll and move
      tags:
        - Race game
  /api/v1/races/{id}/undo:
    post:
      description: A winning one too. Done again, the step draws the same cards and the same roll from the server. Send id or version, so that a retry or a second screen cannot take back two steps.
      operationId: undoRace
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              version: 7
            schema:
              $ref: "#/components/schemas/RaceUndo"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Race"
              schema:
                $ref: "#/components/schemas/Race"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take back the latest answer or roll
      tags:
        - Race game
  /api/v1/rules:
    get:
      description: Each as a whole rule set, with its grid.
      operationId: listVariants
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Catalog"
              schema:
                $ref: "#/components/schemas/Catalog"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the presets and boards
      tags:
        - Explorer
  /api/v1/rules/check:
    post:
      description: Rules or a board that cannot be played are refused with the cause. Squares that no roll makes get a warning. Nothing is stored.
      operationId: checkRules
      requestBody:
        content:
          application/json:
            example:
              rules:
                preset: classic
                board:
                  - - 1
                    - 2
                  - - 43
                    - 200
            schema:
              $ref: "#/components/schemas/Explored"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/CheckedRules"
              schema:
                $ref: "#/components/schemas/CheckedRules"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Check a rule set
      tags:
        - Explorer
  /api/v1/school-entries/{code}:
    get:
      description: The regional's notice, the school's results and who of them qualifies, its children's tables, and after the finish, how they did. Nothing of any other school.
      operationId: getSchoolEntry
      parameters:
        - in: path
          name: code
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/SchoolEntry"
              schema:
                $ref: "#/components/schemas/SchoolEntry"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Read a school's own entry
      tags:
        - School entry link
  /api/v1/school-entries/{code}/file:
    post:
      description: "The body is the file: a finished tournament's archive, whose turns are all replayed, or a spreadsheet of names and grades with totals, a column a round, places, or just in rank order. A school's new results replace its old, and the roster does not change until you enroll. Every child in it counts as this school's."
      operationId: sendSchoolFile
      parameters:
        - in: path
          name: code
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: true
              properties:
                format:
                  type: string
                version:
                  type: integer
              required:
                - format
                - version
              type: object
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          text/csv:
            example: |
              Name,Grade,School,Total
              Ada Lindqvist,4,Maple Co-op,98
            schema:
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Received"
              schema:
                $ref: "#/components/schemas/Received"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Send a file of results
      tags:
        - School entry link
  /api/v1/school-entries/{code}/our-winners:
    post:
      description: Only they are sent, and they replace the school's old results. Your own tournament is not changed.
      operationId: sendOurWinners
      parameters:
        - in: path
          name: code
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              from_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              best: 4
            schema:
              $ref: "#/components/schemas/SendingWinners"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Received"
              schema:
                $ref: "#/components/schemas/Received"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Send the winners of a tournament or a season on this server
      tags:
        - School entry link
  /api/v1/school-entries/{code}/regional-results:
    get:
      description: 404 until the regional is finished, and while its results are held back.
      operationId: getSchoolSheet
      parameters:
        - in: path
          name: code
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: csv
            enum:
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Division,Place,Name,School,Total,Ribbon,Results
                Grade 4,1,Ada Lindqvist,Maple Co-op,104,first,final
              schema:
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Download how the school's children did
      tags:
        - School entry link
  /api/v1/school-entries/{code}/substitute:
    post:
      description: After the closing date too. If the first was enrolled, the second is, and takes their seats in the rounds that have not started. No game of a started round is changed. The organizer is told.
      operationId: sendSchoolSubstitute
      parameters:
        - in: path
          name: code
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              qualifier_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              child:
                name: Cy Ray
            schema:
              $ref: "#/components/schemas/SchoolSubstitution"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/SchoolSubstituted"
              schema:
                $ref: "#/components/schemas/SchoolSubstituted"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Send one child in place of another
      tags:
        - School entry link
  /api/v1/school-entries/{code}/template:
    get:
      description: To fill in, and send as a file.
      operationId: getSchoolTemplate
      parameters:
        - in: path
          name: code
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: csv
            enum:
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Name,Grade,School,Total
              schema:
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Download a blank results spreadsheet
      tags:
        - School entry link
  /api/v1/school-entries/{code}/tournament:
    post:
      description: It must be finished, and yours. Its turns are replayed, and it is not changed. After a correction, send it again.
      operationId: sendSchoolTournament
      parameters:
        - in: path
          name: code
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              tournament_id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            schema:
              $ref: "#/components/schemas/Sending"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Received"
              schema:
                $ref: "#/components/schemas/Received"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Send a tournament from this server
      tags:
        - School entry link
  /api/v1/school-entries/{code}/winners:
    put:
      description: They replace the school's old results.
      operationId: sendSchoolWinners
      parameters:
        - in: path
          name: code
          required: true
          schema:
            examples:
              - 9t2wq6hz0c4kdm8xb3ra7kq4
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              children:
                - name: Ada Lindqvist
                  grade: 4
                  total: 98
                - name: Ben Okafor
                  grade: 4
                  total: 91
              round_count: 3
            schema:
              $ref: "#/components/schemas/Winners"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Received"
              schema:
                $ref: "#/components/schemas/Received"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Type in the winners
      tags:
        - School entry link
  /api/v1/schools/{id}:
    delete:
      description: With its results and its link. Any of its children who are on the roster stay there.
      operationId: removeSchool
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Remove a school
      tags:
        - Regional
    patch:
      description: The roster follows when you next enroll.
      operationId: updateSchool
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              quota: 8
            schema:
              $ref: "#/components/schemas/SchoolPatch"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/LinkedSchool"
              schema:
                $ref: "#/components/schemas/LinkedSchool"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Rename a school, or set its quota or contact
      tags:
        - Regional
  /api/v1/schools/{id}/entry-link:
    post:
      description: The old one stops working.
      operationId: replaceEntryLink
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/LinkedSchool"
              schema:
                $ref: "#/components/schemas/LinkedSchool"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Give a school a new link
      tags:
        - Regional
  /api/v1/schools/{id}/merge:
    post:
      description: The one that remains has the children of both, and results under either name reach it. Where both list a child, the later results count.
      operationId: mergeSchool
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              into: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            schema:
              $ref: "#/components/schemas/Merge"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/SchoolResults"
              schema:
                $ref: "#/components/schemas/SchoolResults"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Merge a school into another
      tags:
        - Regional
  /api/v1/schools/{id}/winners:
    put:
      description: For a school that sends them by phone or in a message. They replace its old results.
      operationId: typeSchoolWinners
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              children:
                - name: Ada Lindqvist
                  grade: 4
                  total: 98
                - name: Ben Okafor
                  grade: 4
                  total: 91
              round_count: 3
            schema:
              $ref: "#/components/schemas/Winners"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Received"
              schema:
                $ref: "#/components/schemas/Received"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Type in a school's winners
      tags:
        - Regional
  /api/v1/seasons:
    get:
      description: Your own and those shared with you, newest first. An admin sees all.
      operationId: listSeasons
      parameters:
        - description: The next_cursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before.
            type: string
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PageSeason"
              schema:
                $ref: "#/components/schemas/PageSeason"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List your seasons
      tags:
        - Seasons
    post:
      description: A club's year. A tournament joins it by its season_id, and its children are then the season's. The season's id also stands for a tournament's in the routes for a roster, settings, organizers and a copy.
      operationId: createSeason
      requestBody:
        content:
          application/json:
            example:
              name: Maple Math Club, 2026–27
            schema:
              $ref: "#/components/schemas/NewSeason"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Season"
              schema:
                $ref: "#/components/schemas/Season"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Season"
              schema:
                $ref: "#/components/schemas/Season"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Make a season
      tags:
        - Seasons
  /api/v1/seasons/{id}:
    delete:
      description: With its roster and practice days, for good. Its tournaments stay, in no season. For its owner or an admin.
      operationId: deleteSeason
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Delete a season
      tags:
        - Seasons
    get:
      description: Its name, and how many children and days it has.
      operationId: getSeason
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Season"
              schema:
                $ref: "#/components/schemas/Season"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read a season
      tags:
        - Seasons
    patch:
      description: Fields left out stay as they are.
      operationId: updateSeason
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              name: Tuesday club
            schema:
              $ref: "#/components/schemas/SeasonPatch"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Season"
              schema:
                $ref: "#/components/schemas/Season"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Rename a season
      tags:
        - Seasons
  /api/v1/seasons/{id}/days:
    post:
      description: A tournament of the season with no ribbons, and every round seated. Children get the partners whom they have met least in the season, and take turns at being left over.
      operationId: addPracticeDay
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              date: "2027-01-12"
              child_ids:
                - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              round_count: 2
            schema:
              $ref: "#/components/schemas/NewDay"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Tournament"
              schema:
                $ref: "#/components/schemas/Tournament"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Tournament"
              schema:
                $ref: "#/components/schemas/Tournament"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Start a practice day
      tags:
        - Seasons
  /api/v1/seasons/{id}/journals:
    get:
      description: The games behind the season table, each with its date, opponents and scores.
      operationId: listJournals
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: json
            enum:
              - json
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListJournal"
              schema:
                $ref: "#/components/schemas/ListJournal"
          description: JSON, unless format asks for a spreadsheet. Read that as bytes.
          x-spreadsheets:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Division,Name,Date,Day,Round,Opponent,Score,Opponent's score,Running total
                Grade 4,Ada Lindqvist,2027-01-12,"Practice on January 12, 2027",1,Ben Okafor,31,27,31
              schema:
                type: string
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the children's journals
      tags:
        - Seasons
  /api/v1/seasons/{id}/standings:
    get:
      description: Each child's finished games, from tablets or paper, in the season's days and tournaments. A missed week or a bye is no game.
      operationId: getSeasonStandings
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: json
            enum:
              - json
              - csv
              - xlsx
            type: string
        - description: What the order and the places go by.
          explode: false
          in: query
          name: by
          schema:
            default: mean
            description: What the order and the places go by.
            enum:
              - mean
              - total
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/SeasonStandings"
              schema:
                $ref: "#/components/schemas/SeasonStandings"
          description: JSON, unless format asks for a spreadsheet. Read that as bytes.
          x-spreadsheets:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Division,Place,Name,Grade,Age,Games,Total,Mean,Wins
                Grade 4,1,Ada Lindqvist,4,,4,118,29.5,3
              schema:
                type: string
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the season table
      tags:
        - Seasons
  /api/v1/seasons/{id}/tournaments:
    get:
      description: Its practice days and tournaments, oldest first.
      operationId: listTournamentsOfSeason
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListTournament"
              schema:
                $ref: "#/components/schemas/ListTournament"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List a season's days
      tags:
        - Seasons
    post:
      description: It is in the season, and has its children, divisions and rules.
      operationId: startTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              name: Spring Contig Day
              date: "2027-03-13"
            schema:
              $ref: "#/components/schemas/StartTournament"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Tournament"
              schema:
                $ref: "#/components/schemas/Tournament"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Tournament"
              schema:
                $ref: "#/components/schemas/Tournament"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Start a tournament from a season
      tags:
        - Seasons
  /api/v1/sessions:
    post:
      description: With an e-mail address and password, for 30 days; or with a pass's code, until the pass is revoked or seven days after the finish; or with a practice link's code, for a year or until the link is revoked.
      operationId: signIn
      requestBody:
        content:
          application/json:
            example:
              email: organizer@example.org
              password: three dice and a pencil
            schema:
              $ref: "#/components/schemas/Credentials"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Session"
              schema:
                $ref: "#/components/schemas/Session"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Session"
              schema:
                $ref: "#/components/schemas/Session"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Sign in
      tags:
        - Accounts
  /api/v1/sessions/current:
    delete:
      description: The token stops working at once, on every server.
      operationId: signOut
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Sign out
      tags:
        - Accounts
    get:
      description: For a scorekeeper, it names the tournament and the tables.
      operationId: identify
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Identity"
              schema:
                $ref: "#/components/schemas/Identity"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Say whose token this is
      tags:
        - Accounts
  /api/v1/sessions/current/table:
    put:
      description: For a scorekeeper, on each move and every 15 seconds. The desk then knows which tables have a tablet, and tablets know of each other.
      operationId: placeTablet
      requestBody:
        content:
          application/json:
            example:
              table: 4
            schema:
              $ref: "#/components/schemas/Whereabouts"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Surroundings"
              schema:
                $ref: "#/components/schemas/Surroundings"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Say where this tablet is
      tags:
        - Accounts
  /api/v1/status:
    get:
      description: For any account. If a full disk has stopped the database, the reply is the error disk_full.
      operationId: getStatus
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ServerStatus"
              schema:
                $ref: "#/components/schemas/ServerStatus"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read how the disk and the backups stand
      tags:
        - Server
  /api/v1/stop:
    post:
      description: For an admin at the server's own computer, who can start it again. It stops as it does at Ctrl+C. A hosted server refuses.
      operationId: stopServer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Stopping"
              schema:
                $ref: "#/components/schemas/Stopping"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Stop the server
      tags:
        - Server
  /api/v1/tournaments:
    get:
      description: Your own and those shared with you, newest first. An admin sees all.
      operationId: listTournaments
      parameters:
        - description: The next_cursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before.
            type: string
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: Leaves out seasons' practice days.
          explode: false
          in: query
          name: without_days
          schema:
            description: Leaves out seasons' practice days.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PageTournament"
              schema:
                $ref: "#/components/schemas/PageTournament"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List your tournaments
      tags:
        - Tournaments
    post:
      description: Only the name is needed. With no divisions, each grade on the roster becomes one.
      operationId: createTournament
      requestBody:
        content:
          application/json:
            example:
              name: Spring Contig Day
              date: "2027-03-13"
              tiebreaks:
                - wins
              divisions:
                - name: Grades 4 and 5
                  grades:
                    - 4
                    - 5
                - name: Grade 6
                  grades:
                    - 6
                  rules:
                    dice:
                      - 6
                      - 6
                      - 10
            schema:
              $ref: "#/components/schemas/NewTournament"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Tournament"
              schema:
                $ref: "#/components/schemas/Tournament"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Tournament"
              schema:
                $ref: "#/components/schemas/Tournament"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Make a tournament
      tags:
        - Tournaments
  /api/v1/tournaments/{id}:
    delete:
      description: With its roster, games and audit trail, for good. For its owner or an admin.
      operationId: deleteTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Delete a tournament
      tags:
        - Tournaments
    get:
      description: Its settings, with each division's whole rule set.
      operationId: getTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Tournament"
              schema:
                $ref: "#/components/schemas/Tournament"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read a tournament
      tags:
        - Tournaments
    patch:
      description: Fields left out stay as they are. Rounds that have not started are reseated to suit. Once finished, only the name, date and school can change.
      operationId: updateTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              participant_ribbons: true
              rules:
                seconds: 45
            schema:
              $ref: "#/components/schemas/TournamentPatch"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedTournament"
              schema:
                $ref: "#/components/schemas/ChangedTournament"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Change a tournament
      tags:
        - Tournaments
  /api/v1/tournaments/{id}/archive:
    get:
      description: The whole tournament as one versioned JSON file, at any moment of the day. It has children's full names, and no account, pass or link.
      operationId: exportArchive
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              example:
                format: contig-archive
                version: 1
                exported_at: "2027-03-13T09:30:00Z"
                tournament:
                  id: 76a4d4d9-a646-407d-a102-77e817bc34e9
                  name: Spring Contig Day
                  school: ""
                  round_count: 3
                  places: 3
                  participant_ribbons: false
                  rules:
                    preset: classic
                    min_players: 2
                    max_players: 4
                    ends: turns
                    turns: 10
                    seconds: null
                    scoring: standard
                    steal: true
                    mistakes: stand
                    dice:
                      - 6
                      - 6
                      - 6
                    operations:
                      - +
                      - "-"
                      - "*"
                      - /
                    negative_steps: true
                    fraction_steps: true
                    board: standard
                    grid:
                      - - 1
                        - 2
                        - 3
                        - 4
                        - 5
                        - 6
                        - 7
                        - 8
                      - - 9
                        - 10
                        - 11
                        - 12
                        - 13
                        - 14
                        - 15
                        - 16
                      - - 17
                        - 18
                        - 19
                        - 20
                        - 21
                        - 22
                        - 23
                        - 24
                      - - 25
                        - 26
                        - 27
                        - 28
                        - 29
                        - 30
                        - 31
                        - 32
                      - - 33
                        - 34
                        - 35
                        - 36
                        - 37
                        - 38
                        - 39
                        - 40
                      - - 41
                        - 42
                        - 44
                        - 45
                        - 48
                        - 50
                        - 54
                        - 55
                      - - 60
                        - 64
                        - 66
                        - 72
                        - 75
                        - 80
                        - 90
                        - 96
                      - - 100
                        - 108
                        - 120
                        - 125
                        - 144
                        - 150
                        - 180
                        - 216
                  automatic_divisions: true
                  odd_player: stand_in
                  first_turn: balanced
                  ties: skip
                  tiebreaks: []
                  seed: 7
                  qualifiers_per_division: 2
                  finished_at: null
                divisions:
                  - id: 5b84a0cc-8de7-4409-98fe-57e6c0c5a28c
                    name: Grade 4
                    grades:
                      - 4
                    ages: []
                players:
                  - id: 61fee300-cee5-4927-8943-274e90074a92
                    child_id: ef38741e-8e29-478c-8b5e-bc81cb238c60
                    name: Ada Lindqvist
                    grade: 4
                    division_id: 5b84a0cc-8de7-4409-98fe-57e6c0c5a28c
                    status: registered
                rounds: []
                games: []
                playoffs: []
                standings:
                  format: 1
                  divisions:
                    - id: 5b84a0cc-8de7-4409-98fe-57e6c0c5a28c
                      rows:
                        - player_id: 61fee300-cee5-4927-8943-274e90074a92
                          round_scores:
                            - null
                            - null
                            - null
                          total: 0
                          place: null
                          ribbon: null
                          decided_by: null
                          tied_with: 0
                          wins: 0
                          notes:
                            - Has played no game, and so has no place.
                audit: []
              schema:
                additionalProperties: true
                properties:
                  format:
                    type: string
                  version:
                    type: integer
                required:
                  - format
                  - version
                type: object
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Download the archive
      tags:
        - Archives
  /api/v1/tournaments/{id}/audit:
    get:
      description: Who changed what, and when, newest first. Ordinary turns are in each game's own log.
      operationId: listAudit
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The next_cursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next_cursor of the page before.
            type: string
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PageAuditLine"
              schema:
                $ref: "#/components/schemas/PageAuditLine"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the audit trail
      tags:
        - Tournaments
  /api/v1/tournaments/{id}/conflicts:
    get:
      description: Each has the game as it is recorded, and as it would be with its held entries.
      operationId: listConflicts
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Include those that are settled.
          explode: false
          in: query
          name: resolved
          schema:
            description: Include those that are settled.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListConflict"
              schema:
                $ref: "#/components/schemas/ListConflict"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the conflicts
      tags:
        - Conflicts
  /api/v1/tournaments/{id}/copy:
    post:
      description: It has the same settings, divisions and children, a new draw, and no rounds. Everyone but the reserves is registered afresh. It is in no season, and a season's copy is a season with no days.
      operationId: copyTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say who would be left out, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say who would be left out, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            example:
              name: Practice, week 2
              date: "2027-02-06"
            schema:
              $ref: "#/components/schemas/Copy"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Copied"
              schema:
                $ref: "#/components/schemas/Copied"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Copied"
              schema:
                $ref: "#/components/schemas/Copied"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Make a tournament like this one
      tags:
        - Tournaments
  /api/v1/tournaments/{id}/doubles:
    get:
      description: Likeliest first, and at most 200. Twins can be among them, so nothing is merged unasked.
      operationId: listDoubles
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListDouble"
              schema:
                $ref: "#/components/schemas/ListDouble"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the children who may be on the roster twice
      tags:
        - Roster
  /api/v1/tournaments/{id}/events:
    get:
      description: "Server-sent changed events: one on connecting, one soon after each change, and one every 15 seconds. In a rush, changes are gathered into one event a second. An event is only a hint to fetch again. With game_ids, only those games changed. The stream ends when its access does. Browsers read it with fetch, which can send the token. A pass for some tables hears of no other table's games."
      operationId: watchTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: "For a tablet: leave out most events about your own entries, and mark the one every 15 seconds with heartbeat: true."
          explode: false
          in: query
          name: quiet
          schema:
            description: "For a tablet: leave out most events about your own entries, and mark the one every 15 seconds with heartbeat: true."
            type: boolean
      responses:
        "200":
          content:
            text/event-stream:
              example: |+
                event: changed
                data: {"game_ids":["3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3"]}

              schema:
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Hear of changes
      tags:
        - Tournaments
  /api/v1/tournaments/{id}/finish:
    post:
      description: Locks the scores, and stores the standings. While games or conflicts are open, it is a 409 that names them.
      operationId: finishTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Standings"
              schema:
                $ref: "#/components/schemas/Standings"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Finish the tournament
      tags:
        - Standings
  /api/v1/tournaments/{id}/forecast:
    post:
      description: The body is any settings to change. Every round is drawn afresh under them, and the reply counts the tables, rematches and ribbons. Nothing is stored.
      operationId: forecastDraw
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              odd_player: trio
              divisions:
                - name: Grades 1 to 3
                  grades:
                    - 1
                    - 2
                    - 3
                - name: Grades 4 to 6
                  grades:
                    - 4
                    - 5
                    - 6
            schema:
              $ref: "#/components/schemas/Settings"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Forecast"
              schema:
                $ref: "#/components/schemas/Forecast"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Try settings before the draw
      tags:
        - Rounds
  /api/v1/tournaments/{id}/games:
    get:
      description: By round and table. A scorekeeper gets those at the pass's tables, so a tablet can load every round ahead.
      operationId: listGames
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: round
          schema:
            format: int64
            maximum: 30
            minimum: 1
            type: integer
        - explode: false
          in: query
          name: table
          schema:
            format: int64
            maximum: 10000
            minimum: 1
            type: integer
        - description: Include void games.
          explode: false
          in: query
          name: void
          schema:
            description: Include void games.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListGame"
              schema:
                $ref: "#/components/schemas/ListGame"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List a tournament's games
      tags:
        - Games
  /api/v1/tournaments/{id}/hands:
    get:
      description: The longest wait first. A scorekeeper gets those at the pass's tables.
      operationId: listHands
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListHand"
              schema:
                $ref: "#/components/schemas/ListHand"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the tables that want a judge
      tags:
        - Games
  /api/v1/tournaments/{id}/judge-pin:
    get:
      description: It unlocks the screen of a table that children score. Any table may read it, so as to check it with no network.
      operationId: getJudgePin
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/JudgePin"
              schema:
                $ref: "#/components/schemas/JudgePin"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the judge's PIN
      tags:
        - Games
    post:
      description: For organizers. A tablet keeps the old one until it next has a network.
      operationId: changeJudgePin
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/JudgePin"
              schema:
                $ref: "#/components/schemas/JudgePin"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Draw a new judge's PIN
      tags:
        - Games
  /api/v1/tournaments/{id}/merges:
    get:
      description: Newest first.
      operationId: listMerges
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListRecordedMerge"
              schema:
                $ref: "#/components/schemas/ListRecordedMerge"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the merges made on a roster
      tags:
        - Roster
  /api/v1/tournaments/{id}/notes:
    get:
      description: What the organizers have ticked off, and the address on the printed table cards.
      operationId: getNotes
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Notes"
              schema:
                $ref: "#/components/schemas/Notes"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the desk's notes
      tags:
        - Tournaments
    patch:
      description: What is left out stays as it is. Notes change no score or seat.
      operationId: updateNotes
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              tick:
                - shared:3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3:59
            schema:
              $ref: "#/components/schemas/NotesPatch"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Notes"
              schema:
                $ref: "#/components/schemas/Notes"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Change the desk's notes
      tags:
        - Tournaments
  /api/v1/tournaments/{id}/notice:
    get:
      description: Every school's entry link shows it.
      operationId: getNotice
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Notice"
              schema:
                $ref: "#/components/schemas/Notice"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the notice to schools
      tags:
        - Regional
    patch:
      description: After the closing date, the schools' links take substitutes but no results. An organizer can still take results in, or move the date.
      operationId: updateNotice
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              venue: Valley Hall
              closes_on: "2099-04-03"
            schema:
              $ref: "#/components/schemas/NoticePatch"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Notice"
              schema:
                $ref: "#/components/schemas/Notice"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Change the notice to schools
      tags:
        - Regional
  /api/v1/tournaments/{id}/organizers:
    get:
      description: The owner, then those that the tournament is shared with.
      operationId: listOrganizers
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListOrganizer"
              schema:
                $ref: "#/components/schemas/ListOrganizer"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the organizers
      tags:
        - Tournaments
    post:
      description: They can do everything but share or delete the tournament.
      operationId: shareTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              email: second@example.org
            schema:
              $ref: "#/components/schemas/Share"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Organizer"
              schema:
                $ref: "#/components/schemas/Organizer"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Organizer"
              schema:
                $ref: "#/components/schemas/Organizer"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Share with a second organizer
      tags:
        - Tournaments
  /api/v1/tournaments/{id}/organizers/{account_id}:
    delete:
      description: For the owner, or for a second organizer who leaves.
      operationId: unshareTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: account_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take an organizer off
      tags:
        - Tournaments
  /api/v1/tournaments/{id}/passes:
    get:
      description: With their codes, so that a lost card can be printed again. Revoked passes are left out.
      operationId: listPasses
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListPass"
              schema:
                $ref: "#/components/schemas/ListPass"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the passes
      tags:
        - Passes
    post:
      description: Its code lets a volunteer with no account read and score the games at these tables, in every round. With another role it checks children in, or opens the projector.
      operationId: createPass
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              tables:
                - 4
            schema:
              $ref: "#/components/schemas/NewPass"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Pass"
              schema:
                $ref: "#/components/schemas/Pass"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Pass"
              schema:
                $ref: "#/components/schemas/Pass"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Make a pass
      tags:
        - Passes
  /api/v1/tournaments/{id}/players:
    get:
      description: In the order that children were added. A spreadsheet is for organizers only, and leaves out erased children. Importing it again changes nothing.
      operationId: listPlayers
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: json
            enum:
              - json
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListPlayer"
              schema:
                $ref: "#/components/schemas/ListPlayer"
          description: JSON, unless format asks for a spreadsheet. Read that as bytes.
          x-spreadsheets:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Name,Grade,Age,School,Division,external_id,Family,Status,Extra seconds,Hidden,Guest,Table,Sits out
                Ada Lindqvist,4,,Maple Co-op,Grade 4,1001,,registered,0,no,no,,
              schema:
                type: string
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the roster
      tags:
        - Roster
    patch:
      description: Each gets the same values, as if changed alone. All are changed or none is, the rounds are reseated once, and one undo takes it back.
      operationId: updatePlayers
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              player_ids:
                - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              school: Maple Co-op
            schema:
              $ref: "#/components/schemas/PlayersPatch"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Attendance"
              schema:
                $ref: "#/components/schemas/Attendance"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Change several children
      tags:
        - Roster
    post:
      description: A late child is seated in the rounds that have not started. In one that has, they take the place of a stand-in, or join a child with a bye, if that game has no entries.
      operationId: addPlayer
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              name: Ada Lindqvist
              grade: 4
              school: Maple Co-op
            schema:
              $ref: "#/components/schemas/NewPlayer"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedPlayer"
              schema:
                $ref: "#/components/schemas/ChangedPlayer"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedPlayer"
              schema:
                $ref: "#/components/schemas/ChangedPlayer"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Add a child
      tags:
        - Roster
  /api/v1/tournaments/{id}/players/check-in:
    post:
      description: Any who were absent, withdrawn or in reserve are seated again.
      operationId: checkIn
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              player_ids:
                - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            schema:
              $ref: "#/components/schemas/CheckIn"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Attendance"
              schema:
                $ref: "#/components/schemas/Attendance"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Check children in
      tags:
        - Roster
  /api/v1/tournaments/{id}/players/import:
    post:
      description: "The body is the file itself: CSV, TSV or xlsx, told apart by content, up to 5 MB. With any problem, the reply is a 422 that lists each by row, and nothing is stored. The same file twice adds nobody, and a row with a known student id corrects that child. The file is not kept."
      operationId: importPlayers
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
        - description: "Overrules the guess: each field with its column, from 1, or 0 for none."
          explode: false
          in: query
          name: columns
          schema:
            description: "Overrules the guess: each field with its column, from 1, or 0 for none."
            examples:
              - - name:2
                - grade:4
            items:
              type: string
            type: array
        - description: Players who are the child of the row that is like them, and are corrected by it.
          explode: false
          in: query
          name: same
          schema:
            description: Players who are the child of the row that is like them, and are corrected by it.
            items:
              type: string
            type: array
        - description: Players who are not. The row adds a child, with no warning.
          explode: false
          in: query
          name: another
          schema:
            description: Players who are not. The row adds a child, with no warning.
            items:
              type: string
            type: array
        - description: The answer for every other likely match. With none, the row adds a child, with a warning.
          explode: false
          in: query
          name: likely
          schema:
            description: The answer for every other likely match. With none, the row adds a child, with a warning.
            enum:
              - same
              - another
            type: string
        - description: Players who are no longer listed, and are to be marked absent.
          explode: false
          in: query
          name: not_coming
          schema:
            description: Players who are no longer listed, and are to be marked absent.
            items:
              type: string
            type: array
      requestBody:
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          text/csv:
            example: |
              Name,Grade,School
              Ada Lindqvist,4,Maple Co-op
            schema:
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Imported"
              schema:
                $ref: "#/components/schemas/Imported"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Import a sign-up spreadsheet
      tags:
        - Roster
  /api/v1/tournaments/{id}/players/known:
    post:
      description: From any of your rosters or practice games, to a tournament, a practice day or a season. The reply has those who were not there already. They are seated as a late child is.
      operationId: addKnownChildren
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              child_ids:
                - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            schema:
              $ref: "#/components/schemas/KnownChildren"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Attendance"
              schema:
                $ref: "#/components/schemas/Attendance"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Add children whom you know
      tags:
        - Roster
  /api/v1/tournaments/{id}/players/mark-absent:
    post:
      description: Reserves stay reserves. It is refused while nobody at all has checked in.
      operationId: markAbsent
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Attendance"
              schema:
                $ref: "#/components/schemas/Attendance"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Mark all who did not check in as absent
      tags:
        - Roster
  /api/v1/tournaments/{id}/players/preview:
    post:
      description: The body is the file, as for an import. The reply has its cells, the guess at each column, the children, and the problems by row, so that a spreadsheet can be mended and sent again. Problems do not make it a 422. Nothing is stored.
      operationId: previewPlayers
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: As for an import.
          explode: false
          in: query
          name: columns
          schema:
            description: As for an import.
            examples:
              - - name:2
                - grade:4
            items:
              type: string
            type: array
        - description: Players who are the child of the row that is like them, and are corrected by it.
          explode: false
          in: query
          name: same
          schema:
            description: Players who are the child of the row that is like them, and are corrected by it.
            items:
              type: string
            type: array
        - description: Players who are not. The row adds a child, with no warning.
          explode: false
          in: query
          name: another
          schema:
            description: Players who are not. The row adds a child, with no warning.
            items:
              type: string
            type: array
        - description: The answer for every other likely match. With none, the row adds a child, with a warning.
          explode: false
          in: query
          name: likely
          schema:
            description: The answer for every other likely match. With none, the row adds a child, with a warning.
            enum:
              - same
              - another
            type: string
        - description: Players who are no longer listed, and are to be marked absent.
          explode: false
          in: query
          name: not_coming
          schema:
            description: Players who are no longer listed, and are to be marked absent.
            items:
              type: string
            type: array
      requestBody:
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          text/csv:
            example: |
              Name,Grade,School
              Ada Lindqvist,4,Maple Co-op
            schema:
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/RosterPreview"
              schema:
                $ref: "#/components/schemas/RosterPreview"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Preview a sign-up spreadsheet
      tags:
        - Roster
  /api/v1/tournaments/{id}/playoffs:
    get:
      description: Oldest first, lapsed ones too.
      operationId: listPlayoffs
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListPlayoff"
              schema:
                $ref: "#/components/schemas/ListPlayoff"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the play-offs
      tags:
        - Standings
    post:
      description: It orders children who still share a place after the tiebreaks. Totals stay as they are, and it lapses if the tie does.
      operationId: recordPlayoff
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              player_ids:
                - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                - 8a1d6e02-93b4-4c57-a0f8-5e7b21c9d364
            schema:
              $ref: "#/components/schemas/NewPlayoff"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Playoff"
              schema:
                $ref: "#/components/schemas/Playoff"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Playoff"
              schema:
                $ref: "#/components/schemas/Playoff"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Record a play-off
      tags:
        - Standings
  /api/v1/tournaments/{id}/progress:
    get:
      description: The cheapest way to keep a list of sheets up to date. A game with no sheet in this tournament is left out.
      operationId: listProgress
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Such as those that an event names.
          explode: false
          in: query
          name: game_ids
          schema:
            description: Such as those that an event names.
            items:
              type: string
            maxItems: 100
            type: array
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListProgress"
              schema:
                $ref: "#/components/schemas/ListProgress"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: See how far some games have got
      tags:
        - Games
  /api/v1/tournaments/{id}/public-link:
    delete:
      description: It never works again, and its event streams end. Switching on again makes a new one.
      operationId: revokePublicLink
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Revoke the public link
      tags:
        - Public link
    get:
      description: 404 while it is off.
      operationId: getPublicLink
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PublicLink"
              schema:
                $ref: "#/components/schemas/PublicLink"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the public link
      tags:
        - Public link
    post:
      description: Anyone who has it can read the seating and the standings, with shortened names.
      operationId: createPublicLink
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PublicLink"
              schema:
                $ref: "#/components/schemas/PublicLink"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/PublicLink"
              schema:
                $ref: "#/components/schemas/PublicLink"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Switch the public link on
      tags:
        - Public link
  /api/v1/tournaments/{id}/qualifiers:
    get:
      description: By division, school and rank, so each school's alternates are in order.
      operationId: listQualifiers
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListQualifier"
              schema:
                $ref: "#/components/schemas/ListQualifier"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the qualifiers
      tags:
        - Regional
  /api/v1/tournaments/{id}/qualifiers/enroll:
    post:
      description: Doing it again applies only what has changed. A child who has a place in a round that has started is removed only if they have declined.
      operationId: enrollQualifiers
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Enrolled"
              schema:
                $ref: "#/components/schemas/Enrolled"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Put the qualified on the roster
      tags:
        - Regional
  /api/v1/tournaments/{id}/recounts:
    get:
      description: The games that have totals alone, of each child who has a place ribbon or is close to one. A sheet leaves the list once its turns are entered.
      operationId: listRecounts
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: How many points short of a ribbon a child may be.
          explode: false
          in: query
          name: margin
          schema:
            default: 3
            description: How many points short of a ribbon a child may be.
            format: int64
            maximum: 1000000
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListSheetToRecount"
              schema:
                $ref: "#/components/schemas/ListSheetToRecount"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the sheets worth recounting
      tags:
        - Standings
  /api/v1/tournaments/{id}/reopen:
    post:
      description: Scores can change again, and the standings are provisional until the next finish.
      operationId: reopenTournament
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Standings"
              schema:
                $ref: "#/components/schemas/Standings"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Reopen the tournament
      tags:
        - Standings
  /api/v1/tournaments/{id}/results-page:
    get:
      description: "One file that fetches nothing, with what the public standings have: short names, and no hidden child. The public link need not be on. It is a 409 while the results are held back."
      operationId: saveResultsPage
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            text/html:
              example: |
                <!doctype html>
                <title>Spring Contig Day: results</title>
              schema:
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Download the results as a web page
      tags:
        - Standings
  /api/v1/tournaments/{id}/rounds:
    post:
      description: In every division. It does not wait for earlier rounds to end. A round that is already seated comes back as it is.
      operationId: seatRound
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              number: 1
            schema:
              $ref: "#/components/schemas/NewRound"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Round"
              schema:
                $ref: "#/components/schemas/Round"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Round"
              schema:
                $ref: "#/components/schemas/Round"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Seat the next round
      tags:
        - Rounds
  /api/v1/tournaments/{id}/rounds/{number}:
    delete:
      description: Only the last one seated, and only before it starts. It then counts for nothing, in the standings or in who has met whom.
      operationId: unseatRound
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The round.
          in: path
          name: number
          required: true
          schema:
            description: The round.
            examples:
              - 1
            format: int64
            type: integer
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Reseating"
              schema:
                $ref: "#/components/schemas/Reseating"
          description: What a dry run would do
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Unseat a round
      tags:
        - Rounds
    get:
      description: Its games as they stand, without void ones. A scorekeeper gets only the games at the pass's tables.
      operationId: getRound
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The round.
          in: path
          name: number
          required: true
          schema:
            description: The round.
            examples:
              - 1
            format: int64
            type: integer
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Round"
              schema:
                $ref: "#/components/schemas/Round"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read a round
      tags:
        - Rounds
  /api/v1/tournaments/{id}/rounds/{number}/games:
    post:
      description: For children who have none in this round, such as two who came after it started.
      operationId: addTable
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The round.
          in: path
          name: number
          required: true
          schema:
            description: The round.
            examples:
              - 1
            format: int64
            type: integer
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              player_ids:
                - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
            schema:
              $ref: "#/components/schemas/NewTable"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedGame"
              schema:
                $ref: "#/components/schemas/ChangedGame"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedGame"
              schema:
                $ref: "#/components/schemas/ChangedGame"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Add a table by hand
      tags:
        - Rounds
  /api/v1/tournaments/{id}/rounds/{number}/seat-waiting:
    post:
      description: They take a stand-in's seat, if not_begun names that game, or join a child with a bye. The rest get new tables, and the last a stand-in.
      operationId: seatWaiting
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The round.
          in: path
          name: number
          required: true
          schema:
            description: The round.
            examples:
              - 1
            format: int64
            type: integer
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/SeatWaiting"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedRound"
              schema:
                $ref: "#/components/schemas/ChangedRound"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Seat the children who are waiting
      tags:
        - Rounds
  /api/v1/tournaments/{id}/rounds/{number}/start:
    delete:
      description: Only while none of its games has an entry. Children who came since are seated.
      operationId: unstartRound
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The round.
          in: path
          name: number
          required: true
          schema:
            description: The round.
            examples:
              - 1
            format: int64
            type: integer
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedRound"
              schema:
                $ref: "#/components/schemas/ChangedRound"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take back a round's start
      tags:
        - Rounds
    post:
      description: Fixes its seating, as the first entry in any of its games does. From then on, a roster change only fills the place of a stand-in, a bye or a child who left.
      operationId: startRound
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The round.
          in: path
          name: number
          required: true
          schema:
            description: The round.
            examples:
              - 1
            format: int64
            type: integer
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Round"
              schema:
                $ref: "#/components/schemas/Round"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Start a round
      tags:
        - Rounds
  /api/v1/tournaments/{id}/rounds/{number}/swap:
    post:
      description: Their games must have no entries. One of them may have a bye, or be waiting. Later rounds are reseated to suit, and reseating leaves these tables alone.
      operationId: swapPlayers
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The round.
          in: path
          name: number
          required: true
          schema:
            description: The round.
            examples:
              - 1
            format: int64
            type: integer
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example:
              player_ids:
                - 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
                - 8a1d6e02-93b4-4c57-a0f8-5e7b21c9d364
            schema:
              $ref: "#/components/schemas/Swap"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ChangedRound"
              schema:
                $ref: "#/components/schemas/ChangedRound"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Swap two children
      tags:
        - Rounds
  /api/v1/tournaments/{id}/school-news:
    get:
      description: The substitutes that schools have named through their links, children who are not coming but still have seats, and the schools that are over their quotas.
      operationId: getSchoolNews
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/SchoolNews"
              schema:
                $ref: "#/components/schemas/SchoolNews"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: See what needs an organizer's eye
      tags:
        - Regional
  /api/v1/tournaments/{id}/school-results:
    get:
      description: Every school's results by school and by division, which were verified from turns, who has not reported, and schools that may be one.
      operationId: getSchoolResults
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Overview"
              schema:
                $ref: "#/components/schemas/Overview"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: See the whole region
      tags:
        - Regional
    post:
      description: "The body is the file: a finished tournament's archive, whose turns are all replayed, or a spreadsheet of names and grades with totals, a column a round, places, or just in rank order. A school's new results replace its old, and the roster does not change until you enroll."
      operationId: receiveSchoolResults
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Names the school where the file does not.
          explode: false
          in: query
          name: school
          schema:
            description: Names the school where the file does not.
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: true
              properties:
                format:
                  type: string
                version:
                  type: integer
              required:
                - format
                - version
              type: object
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          text/csv:
            example: |
              Name,Grade,School,Total
              Ada Lindqvist,4,Maple Co-op,98
            schema:
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Received"
              schema:
                $ref: "#/components/schemas/Received"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take in schools' results
      tags:
        - Regional
  /api/v1/tournaments/{id}/school-results/template:
    get:
      description: To hand out to schools that play on paper.
      operationId: getResultsTemplate
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: csv
            enum:
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Name,Grade,School,Total
              schema:
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Download a blank results spreadsheet
      tags:
        - Regional
  /api/v1/tournaments/{id}/school-standings:
    get:
      description: Schools are ranked by their children's mean total, since quotas differ. Where there are school awards, they are ranked as those are.
      operationId: getSchoolStandings
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: json
            enum:
              - json
              - csv
              - xlsx
            type: string
        - description: Only this school. With csv or xlsx, that gives a spreadsheet of its children.
          explode: false
          in: query
          name: school
          schema:
            description: Only this school. With csv or xlsx, that gives a spreadsheet of its children.
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/SchoolStandings"
              schema:
                $ref: "#/components/schemas/SchoolStandings"
          description: JSON, unless format asks for a spreadsheet. Read that as bytes.
          x-spreadsheets:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Place,School,Children,Total,Mean,Ribbons,Results
                1,Maple Co-op,6,561,93.5,2,final
              schema:
                type: string
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the standings by school
      tags:
        - Regional
  /api/v1/tournaments/{id}/schools:
    get:
      description: By name, with their contacts and entry links.
      operationId: listSchools
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListLinkedSchool"
              schema:
                $ref: "#/components/schemas/ListLinkedSchool"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the schools
      tags:
        - Regional
    post:
      description: It gets an entry link, and is listed as waiting until it reports. Results from a school that is not listed add it.
      operationId: addSchool
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              name: Maple Co-op
              quota: 4
            schema:
              $ref: "#/components/schemas/NewSchool"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/LinkedSchool"
              schema:
                $ref: "#/components/schemas/LinkedSchool"
          description: It was there already, and nothing changed.
        "201":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/LinkedSchool"
              schema:
                $ref: "#/components/schemas/LinkedSchool"
          description: Created
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Add a school
      tags:
        - Regional
  /api/v1/tournaments/{id}/schools/import:
    post:
      description: "The body is a spreadsheet, or pasted text: a name on each line, or columns for the school, a contact, an e-mail address, a phone number and a quota. A school that is there already takes whatever its row fills in. With any bad row, nothing is stored."
      operationId: importSchools
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
      requestBody:
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          text/csv:
            example: |
              School,Contact,Email,Quota
              Maple Co-op,R. Vale,vale@example.org,4
            schema:
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ImportedSchools"
              schema:
                $ref: "#/components/schemas/ImportedSchools"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Add schools from a list
      tags:
        - Regional
  /api/v1/tournaments/{id}/sheets:
    get:
      description: Every game, void ones too, by the number on its paper sheet, without rules or turns. A scorekeeper gets those at the pass's tables.
      operationId: listSheets
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/ListSheet"
              schema:
                $ref: "#/components/schemas/ListSheet"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the score sheets
      tags:
        - Games
  /api/v1/tournaments/{id}/standings:
    get:
      description: Games in play count with their points so far. Every format says that they are provisional until the tournament is finished.
      operationId: getStandings
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: json
            enum:
              - json
              - csv
              - xlsx
            type: string
        - description: "For a screen that children can see: in JSON, a move that can still be challenged counts as if it were right."
          explode: false
          in: query
          name: live
          schema:
            description: "For a screen that children can see: in JSON, a move that can still be challenged counts as if it were right."
            type: boolean
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Standings"
              schema:
                $ref: "#/components/schemas/Standings"
          description: JSON, unless format asks for a spreadsheet. Read that as bytes.
          x-spreadsheets:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Division,Place,Name,School,Grade,Age,Round 1,Total,Ribbon,Decided by,Notes,Results,Verified
                Grade 4,1,Ada Lindqvist,Maple Co-op,4,,31,31,first,,,final,yes
              schema:
                type: string
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the standings
      tags:
        - Standings
  /api/v1/tournaments/{id}/todo:
    get:
      description: Who is waiting for a table, who must be told of a move, and what to print again. A change that is reversed leaves nothing on it.
      operationId: getTodo
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Todo"
              schema:
                $ref: "#/components/schemas/Todo"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read the to-do list
      tags:
        - Rounds
  /api/v1/tournaments/{id}/todo/done:
    post:
      description: The reply is what is left. An item that has changed since it was read stays on the list.
      operationId: tickTodo
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              ids: []
            schema:
              $ref: "#/components/schemas/Ticks"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Todo"
              schema:
                $ref: "#/components/schemas/Todo"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Tick items off the to-do list
      tags:
        - Rounds
  /api/v1/tournaments/{id}/turns:
    get:
      description: A row for each turn of every game that is not void, and for each seat of a paper result.
      operationId: exportTurns
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: csv
            enum:
              - csv
              - xlsx
            type: string
      responses:
        "200":
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Round,Table,Turn,Seat,Name,Die 1,Die 2,Die 3,Square,Equation,Seconds,Verdict,Reason,Points,Challenged by,Challenge,Challenge points,Awarded to,Counts,Results
                1,4,1,1,Ada Lindqvist,3,4,2,14,(3+4)×2,9.1,valid,,1,,,,,yes,final
              schema:
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Download every turn
      tags:
        - Standings
  /api/v1/tournaments/{id}/undo:
    get:
      description: The latest 50 changes are kept. Erasing a child, finishing and enrolling qualifiers leave none.
      operationId: getUndo
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Undoable"
              schema:
                $ref: "#/components/schemas/Undoable"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read what undo would take back
      tags:
        - Rounds
    post:
      description: The same games return, with their ids and sheet numbers. It is refused if a game that would go has entries.
      operationId: undoChange
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Say what would happen, and store nothing.
          explode: false
          in: query
          name: dry_run
          schema:
            description: Say what would happen, and store nothing.
            type: boolean
        - description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
          explode: false
          in: query
          name: under_way
          schema:
            description: Take every game of a started round to have begun, so that none is voided unless not_begun names it.
            type: boolean
        - description: The ids of games that someone has seen not to have begun.
          explode: false
          in: query
          name: not_begun
          schema:
            description: The ids of games that someone has seen not to have begun.
            items:
              type: string
            type: array
        - description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
          explode: false
          in: query
          name: last_round
          schema:
            description: The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are.
            format: int64
            maximum: 30
            minimum: 0
            type: integer
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Undo"
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Undone"
              schema:
                $ref: "#/components/schemas/Undone"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Take back the latest change to the roster or the seating
      tags:
        - Rounds
  /api/v1/tournaments/{id}/unknown-games:
    post:
      description: For a tablet after a restore, before it sends that game's entries. They are held even without it, but the organizer then has to say whose they are. It does nothing where the id is in use.
      operationId: reportUnknownGame
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              id: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
              round: 2
              table: 4
            schema:
              $ref: "#/components/schemas/UnknownGame"
        required: true
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Empty"
              schema:
                $ref: "#/components/schemas/Empty"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Describe a game that the server lacks
      tags:
        - Conflicts
  /api/v1/tournaments/{id}/winners:
    get:
      description: Of a finished tournament, or of a season, whose id it takes too. Any regional reads the spreadsheet as a school's results.
      operationId: getOurWinners
      parameters:
        - example: 3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3
          in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - explode: false
          in: query
          name: format
          schema:
            default: json
            enum:
              - json
              - csv
              - xlsx
            type: string
        - description: How many of each grade, or of each age. Those level with the last go too.
          explode: false
          in: query
          name: best
          schema:
            default: 4
            description: How many of each grade, or of each age. Those level with the last go too.
            format: int64
            maximum: 1000
            minimum: 1
            type: integer
        - description: What a season's table is ranked by.
          explode: false
          in: query
          name: by
          schema:
            default: total
            description: What a season's table is ranked by.
            enum:
              - total
              - mean
            type: string
        - description: The player ids of children who are not to be sent. The next best go instead.
          explode: false
          in: query
          name: leave_out
          schema:
            description: The player ids of children who are not to be sent. The next best go instead.
            items:
              type: string
            type: array
        - description: The school that a spreadsheet names; by default, the tournament's own.
          explode: false
          in: query
          name: school
          schema:
            description: The school that a spreadsheet names; by default, the tournament's own.
            type: string
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/OurWinners"
              schema:
                $ref: "#/components/schemas/OurWinners"
          description: JSON, unless format asks for a spreadsheet. Read that as bytes.
          x-spreadsheets:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv:
              example: |
                Name,Grade,School,Division,Place,Total
                Ada Lindqvist,4,Maple Co-op,Grade 4,1,98
              schema:
                type: string
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: List the winners to send to a regional
      tags:
        - Regional
  /healthz:
    get:
      description: It does not touch the database, so a supervisor does not restart the server for the database's trouble.
      operationId: checkHealth
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Health"
              schema:
                $ref: "#/components/schemas/Health"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Check that the server is running
      tags:
        - Server
  /metrics:
    get:
      description: For admins. They are this server's alone.
      operationId: getMetrics
      responses:
        "200":
          content:
            text/plain:
              example: |
                contig_event_streams 12
              schema:
                type: string
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      security:
        - token: []
      summary: Read Prometheus metrics
      tags:
        - Server
  /readyz:
    get:
      description: 503 while the database does not answer or its disk is full, and once the server is shutting down.
      operationId: checkReady
      responses:
        "200":
          content:
            application/json:
              examples:
                example:
                  $ref: "#/components/examples/Health"
              schema:
                $ref: "#/components/schemas/Health"
          description: OK
        default:
          content:
            application/problem+json:
              examples:
                example:
                  $ref: "#/components/examples/Problem"
              schema:
                $ref: "#/components/schemas/Problem"
          description: A problem.
      summary: Check that the server can work
      tags:
        - Server
