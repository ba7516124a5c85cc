"""Families of networks. Each is a function that draws a member's widths, depths, windows and input."""
