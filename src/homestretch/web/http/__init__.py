"""What all routes share: who is calling, what they may do, refusals, headers and metrics."""
