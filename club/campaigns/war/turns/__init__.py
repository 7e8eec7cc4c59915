"""The week's orders become a draft, which is revised and published. Begin with `resolving`."""
