"""What a load balancer and a monitor ask, and the counting behind it."""
