format: 1
reason.gunmen-snipe: Gunmen snipe
state.rattled: Rattled
reason.taunt: It wants revenge.
step.taunt: "Taunt now → {0}"
question.is-it-near-the-edge: "{0}: Is it near the edge?"
reason.line: 崖で待つ
