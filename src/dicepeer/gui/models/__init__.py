"""The typed objects that QML binds to. Each shows one frozen state, and takes commands."""
