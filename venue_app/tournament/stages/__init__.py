"""An event as a list of stages: flights, finals and second chances, and holds on their rounds."""
