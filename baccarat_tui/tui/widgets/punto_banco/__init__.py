"""The widgets that only Punto Banco needs."""
