## Levels

level-name =
    { $level ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
    }
level-none =
    { $level ->
       *[easy] under these rules no { $size } board is easy
        [medium] under these rules no { $size } board is medium; choose another level
        [hard] under these rules no { $size } board is hard; choose an easier level or a larger board
    }
level-not-found =
    { $level ->
       *[easy] found no easy { $size } board
        [medium] found no medium { $size } board
        [hard] found no hard { $size } board
    }
