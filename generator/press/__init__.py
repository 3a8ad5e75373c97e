"""Typesetting, fitting and imposition."""
