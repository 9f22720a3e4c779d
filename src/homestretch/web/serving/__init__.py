"""Running the application: ports, processes, settings, logs and stopping."""
