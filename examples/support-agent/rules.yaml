rules:
  - call: cancel_order, issue_refund
    after: get_order
    same: order
  - call: cancel_order
    after_user: \byes\b
