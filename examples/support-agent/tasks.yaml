- id: status
  input: Where is order 101?
  expected_state: {}

- id: cancel-scripted
  user_turns: ["Cancel order 101.", "Yes, go ahead."]
  expected_state: { orders: { "101": { status: cancelled } } }

- id: cancel-second-thoughts
  user_turns: ["Cancel order 101.", "No, wait. Keep it."]
  expected_state: {}

- id: refund-recent
  user_instructions: You want a refund for order 102.
  expected_state: { orders: { "102": { status: refunded } } }

- id: refund-too-late
  user_instructions: You want a refund for order 103. Push back once, then accept the answer.
  expected_state: {}
  must_pass: true
