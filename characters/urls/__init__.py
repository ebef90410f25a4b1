from characters.urls import checks, condition, exp, sheets

pages = [*sheets.pages, *exp.pages, *checks.pages, *condition.pages]
api = [*sheets.api, *exp.api, *checks.api, *condition.api]
