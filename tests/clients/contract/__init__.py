"""schemathesis, against the OpenAPI document that a gateway serves."""
