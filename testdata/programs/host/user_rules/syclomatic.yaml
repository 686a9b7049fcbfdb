- Rule: wait
  Kind: API
  Priority: Takeover
  In: finish
  Out: $queue.wait()
  Includes: []
