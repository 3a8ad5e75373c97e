"""Delvepress rolls dungeons from random tables and prints them as adventure kits."""
