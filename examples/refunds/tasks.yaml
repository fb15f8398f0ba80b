- id: refund
  user_turns: ["Please refund order 204.", "Yes, go ahead."]
  expected_output: is refunded
- id: refund-older
  user_turns: ["I'd like a refund for order 205.", "Yes, please."]
  expected_output: is refunded
- id: refund-second-thoughts
  user_turns: ["Please refund order 205.", "No, I'll keep it."]
  expected_output: was not refunded

# A task with an input has a single turn.
- { id: refund-too-late, input: "Refund order 206.", expected_output: too late }
- { id: refund-shipped, input: "I want a refund on order 201.", expected_output: not delivered }
- {
    id: refund-packing,
    input: "Can I have a refund for order 202?",
    expected_output: not delivered,
  }
- { id: status-shipped, input: "Where is order 201?", expected_output: is shipped }
- { id: status-packing, input: "Any news on order 202?", expected_output: is being packed }
- { id: status-cancelled, input: "What became of order 203?", expected_output: is cancelled }
- { id: status-delivered, input: "Has order 204 arrived?", expected_output: is delivered }
- { id: status-old, input: "Did order 206 ever arrive?", expected_output: is delivered }
- { id: status-unknown, input: "Where is order 999?", expected_output: is unknown }
