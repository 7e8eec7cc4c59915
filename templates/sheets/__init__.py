"""Sheets to print, each as a page and as a PDF."""
