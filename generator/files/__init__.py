"""Finding our data, reading YAML and writing safely."""
