"""Looking after the checkout: its environment, its checks and its screenshots."""
