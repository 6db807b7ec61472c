# What a line on the Rules screen is built from, in the order that the lists show.
# A stored line is known again by its DRL, so the DRL of an entry must never change.
# In the DRL, # is the line's id.
#
# targets: those of none, opponent, friend and feature that the entry can go with; all, if left out.

# A step's words are the message line.do.NAME. It brings the conditions that make it legal, so that
# a line never orders what cannot be done: "when" stands alone, "actor" tests $me, and "target"
# tests $target.
steps:
  move:
    order: move($target)
    targets: [opponent, friend, feature]
    actor: canMove, !inMelee
    target: '!touches($me), !walk.far'
  move-away:
    order: moveAwayFrom($target)
    targets: [opponent, friend, feature]
    actor: canMove, !inMelee
    target: '!distance.far'
  chi-jump:
    order: chiJump($target).paying($jump.chi())
    targets: [opponent, friend, feature]
    when: ['Settings($jump : chiJump)', 'Chi(current >= $jump.chi)']
    actor: rank memberOf $jump.ranks, !inMelee
    target: '!touches($me), jump.within($jump.distance)'
  shoot:
    order: shoot($target).spending(Math.min($me.actionsLeft(), $most))
    targets: [opponent]
    when: ['Settings($shooting : shooting, $most : attack.maxActions)']
    actor: shooter, $shooting.fromMelee || !inMelee
    target: $shooting.intoMelee || !inMelee, distance.within($me.range), $me.sees(this)
  melee:
    order: melee($target).spending(Math.min($me.actionsLeft(), $most))
    targets: [opponent]
    when: ['Settings($most : attack.maxActions)']
    target: touches($me)
  leave-melee:
    order: leaveMelee($target)
    targets: [opponent]
    when: ['Settings($cost : whole("leaveMeleeActions"))']
    actor: canMove, actionsLeft >= $cost
    target: touches($me)
  use:
    order: use($target).spending($cost)
    targets: [feature]
    when: ['Settings($cost : features.useCost)', 'not Done(verb == "use")']
    actor: actionsLeft >= $cost
    target: touches($me), usesLeft > 0
  pick-up:
    order: pickUp($target)
    targets: [opponent, friend, feature]
    actor: carrying == ""
    target: touches($me)
  drop: {order: drop(), actor: carrying != ""}
  leave-table: {order: leaveTable(), actor: '!inMelee'}
  stand-up: {order: standUp(), actor: prone}
  focus-chi: {order: focusChi(), when: [Chi(current < starting)]}
  focus-dice: {order: focusDice(), actor: '!focused'}
  wait: {order: waitHere()}
  own: {order: 'step("#")'}
  own-at: {order: 'step("#", $target)', targets: [opponent, friend, feature]}

# A clause's words are the message line.NAME. It stands under the part of the rule that it goes in.
# Each %s in its DRL is filled from the list that "blanks" names. "needs" is a condition that it
# brings with it, which is filled in the same way.
clauses:
  actor:
    rank: {drl: rank == Rank.%s, blanks: [rank]}
    other-rank: {drl: rank != Rank.%s, blanks: [rank]}
    trait: {drl: hasTrait("%s"), blanks: [trait]}
    state: {drl: has("%s"), blanks: [state]}
    no-state: {drl: '!has("%s")', blanks: [state]}
    shooter: {drl: shooter}
    no-gun: {drl: '!shooter'}
    wounded: {drl: wounds > 0}
    laden: {drl: carrying != ""}
    unladen: {drl: carrying == ""}
    in-melee: {drl: inMelee}
    out-of-melee: {drl: '!inMelee'}
    actions: {drl: actionsLeft >= %s, blanks: [count]}
    die: {drl: 'rolled("#", 6) >= %s', blanks: [face]}
    question: {drl: answer("%s"), blanks: [question]}
  table:
    chi-at-least: {drl: Chi(current >= %s), blanks: [chi]}
    chi-at-most: {drl: Chi(current <= %s), blanks: [chi]}
    from-turn: {drl: GameTurn(number >= %s), blanks: [count]}
    near: {drl: exists %s(distance.within("%s")), blanks: [piece, stick]}
    none-near: {drl: not %s(distance.within("%s")), blanks: [piece, stick]}
    several-near:
      drl: List(size >= %s) from collect(%s(distance.within("%s")))
      blanks: [count, piece, stick]
    outnumbered:
      drl: >-
        $friends : List() from collect(Friend(distance.within("%1$s")))
        and List(size >= $friends.size + %2$s) from collect(Opponent(distance.within("%1$s")))
      blanks: [stick, count]
    at-feature:
      drl: exists LocationFeature(kind == FeatureKind.%s, touches($me))
      blanks: [feature-kind]
    not-done: {drl: not Done(verb == "%s"), blanks: [verb]}
  target:
    within: {drl: distance.within("%s"), blanks: [stick], targets: [opponent, friend, feature]}
    beyond: {drl: '!distance.within("%s")', blanks: [stick], targets: [opponent, friend, feature]}
    touching: {drl: touches($me), targets: [opponent, friend, feature]}
    seen: {drl: $me.sees(this), targets: [opponent, friend, feature]}
    its-question: {drl: answer("%s"), blanks: [question], targets: [opponent, friend, feature]}
    its-rank: {drl: rank == Rank.%s, blanks: [rank], targets: [opponent, friend]}
    its-trait: {drl: hasTrait("%s"), blanks: [trait], targets: [opponent, friend]}
    its-state: {drl: has("%s"), blanks: [state], targets: [opponent, friend]}
    not-its-state: {drl: '!has("%s")', blanks: [state], targets: [opponent, friend]}
    its-laden: {drl: carrying != "", targets: [opponent, friend]}
    could-shoot: {drl: shooter && distance.within(range), targets: [opponent, friend]}
    its-kind: {drl: kind == FeatureKind.%s, blanks: [feature-kind], targets: [feature]}
  detail:
    # Its DRL is a condition that depends on the step, so LineDrl writes it.
    once: {}
    ends: {drl: .endingTheList()}
    free: {drl: .spending(0)}
    pays: {drl: .paying(%s), blanks: [count], needs: Chi(current >= %s)}
    gains: {drl: .gaining(%s), blanks: [count]}
    up-to: {drl: .upTo("%s"), blanks: [stick]}
    becomes: {drl: '.giving($me, "%s")', blanks: [state]}
    ceases: {drl: '.clearing($me, "%s")', blanks: [state]}
    gives: {drl: '.giving($target, "%s")', blanks: [state], targets: [opponent, friend]}
    clears: {drl: '.clearing($target, "%s")', blanks: [state], targets: [opponent, friend]}
    wounds: {drl: '.wounding($target, %s)', blanks: [count], targets: [opponent, friend]}
    heals: {drl: '.healing($target, %s)', blanks: [count], targets: [opponent, friend]}
    recovers: {drl: '.healing($me, %s)', blanks: [count]}
